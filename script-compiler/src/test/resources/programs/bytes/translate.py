from probe import show

show(lambda: b"hello".translate(bytes.maketrans(b"el", b"ip")))
show(lambda: b"hello".translate(None, b"l"))
show(lambda: bytearray(b"ab").translate(None, delete=b"a"))
show(lambda: b"a".translate(b"short"))
show(lambda: bytes.maketrans(b"a", b""))
