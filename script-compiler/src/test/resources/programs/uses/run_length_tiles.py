import itertools
import struct

row = bytes([0] * 9 + [3] * 300 + [1, 2, 2])
packed = b"".join(struct.pack(">HB", len(list(run)), tile) for tile, run in itertools.groupby(row))
print(packed.hex(" ", 3), b"".join(bytes([tile]) * count for count, tile in struct.iter_unpack(">HB", packed)) == row)
