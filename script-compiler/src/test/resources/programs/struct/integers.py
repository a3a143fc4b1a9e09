import struct

for order in "<>=!@":
    packed = struct.pack(order + "bBhHiIqQ", -1, 255, -2, 65535, -3, 2**32 - 1, -(2**63), 2**64 - 1)
    print(packed.hex(), struct.unpack(order + "bBhHiIqQ", packed))
