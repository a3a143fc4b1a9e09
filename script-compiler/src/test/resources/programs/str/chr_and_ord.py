from probe import show

show(lambda: chr(65))
show(lambda: chr(0x1F600))
show(lambda: chr(-1))
show(lambda: chr(0x110000))
show(lambda: chr(1.0))
show(lambda: ord("😀"))
show(lambda: ord(b"\xff"))
show(lambda: ord(bytearray(1)))
show(lambda: ord("ab"))
show(lambda: ord(""))
show(lambda: ord(1))
