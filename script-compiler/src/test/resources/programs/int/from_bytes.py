from probe import show

for data in (b"", b"\x80", b"\x01\xff", [1, 2], bytearray(b"\xff" * 9)):
    print([int.from_bytes(data, order, signed=signed) for order in ("big", "little") for signed in (False, True)])
show(lambda: bool.from_bytes(b"\2"))
show(lambda: int.from_bytes("a"))
show(lambda: int.from_bytes(1))
