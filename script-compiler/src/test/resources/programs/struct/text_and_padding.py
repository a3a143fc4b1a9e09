import struct

from probe import show

show(lambda: struct.pack("3s2xc?5p", b"abcd", b"z", [], b"hi"))
show(lambda: struct.unpack("2s?4p", b"ab\2\2xyz"))
show(lambda: [struct.calcsize(layout) for layout in ("", "bi", "<bi", "b0q", "2h 3s", "P")])
