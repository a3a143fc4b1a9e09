from probe import show

data = bytes(range(250, 255))
show(lambda: data.hex())
show(lambda: data.hex(":"))
show(lambda: data.hex(" ", 2))
show(lambda: data.hex(b"-", -2))
show(lambda: data.hex("ab"))
show(lambda: bytes.fromhex(" 0a Ff\n"))
show(lambda: bytearray.fromhex(""))
show(lambda: bytes.fromhex("abc"))
show(lambda: bytes.fromhex("a b"))
show(lambda: bytes.fromhex("zz"))
show(lambda: bytes.fromhex(b"00"))
