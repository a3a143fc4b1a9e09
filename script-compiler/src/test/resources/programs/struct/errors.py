import struct

from probe import show

show(lambda: struct.pack("<h", 40000))
show(lambda: struct.pack("B", -1))
show(lambda: struct.pack("i", 1.0))
show(lambda: struct.pack("f", "a"))
show(lambda: struct.pack("ii", 1))
show(lambda: struct.pack("s", "a"))
show(lambda: struct.unpack("i", b"a"))
show(lambda: struct.calcsize("y"))
show(lambda: struct.calcsize("3"))
show(lambda: struct.unpack("b", "a"))
