from probe import show

class Packet:
    def __bytes__(self):
        return b"packet"

for kind in (bytes, bytearray):
    show(lambda: kind())
    show(lambda: kind(3))
    show(lambda: kind([1, 255]))
    show(lambda: kind(range(3)))
    show(lambda: kind("é", "utf-8"))
    show(lambda: kind(memoryview(b"ab")))
    show(lambda: kind(Packet()))
    show(lambda: kind(-1))
    show(lambda: kind([256]))
    show(lambda: kind(["a"]))
    show(lambda: kind("a"))
    show(lambda: kind(1.5))
    show(lambda: kind(b"a", "utf-8"))
    show(lambda: kind(None))
