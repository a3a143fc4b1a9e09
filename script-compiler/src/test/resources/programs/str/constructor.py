from probe import show

class Name(str):
    def shout(self):
        return self.upper() + "!"

show(lambda: str())
show(lambda: str(1.5))
show(lambda: str(object=[1]))
show(lambda: str(b"ab"))
show(lambda: str(b"\xc3\xa9", "utf-8"))
show(lambda: str(bytearray(b"a"), errors="strict"))
show(lambda: str("a", "utf-8"))
show(lambda: str(1, "ascii"))
show(lambda: str(encoding="ascii"))
show(lambda: Name(12).shout())
show(lambda: [type(text) for text in (Name("a"), str(Name("a")), Name("a").strip(), Name("a") + "")])
