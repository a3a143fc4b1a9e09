from probe import show

show(lambda: b"a" == bytearray(b"a"))
show(lambda: b"a" == "a")
show(lambda: b"a" < b"ab" < bytearray(b"b") <= b"\xff")
show(lambda: b"a" < "b")
show(lambda: {b"k": 1}[b"k"])
show(lambda: hash(bytearray()))
show(lambda: sorted([b"b", b"", b"\x80", b"a"]))
show(lambda: (bool(b""), bool(bytearray(1))))
