import struct

from probe import show

record = struct.Struct("<hB")
data = bytearray(8)
record.pack_into(data, 1, -2, 7)
struct.pack_into("B", memoryview(data), -1, 9)
show(lambda: data)
show(lambda: record.unpack_from(data, 1))
show(lambda: list(record.iter_unpack(data[:6])))
show(lambda: record.unpack_from(data, 6))
show(lambda: record.pack_into(b"abc", 0, 1, 1))
