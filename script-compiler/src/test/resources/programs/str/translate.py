from probe import show

show(lambda: "hello".translate(str.maketrans("el", "ip", "o")))
show(lambda: "abc".translate({97: "xyz", 98: None, 99: 0x1F600}))
show(lambda: "abc".translate(["x"] * 98))
show(lambda: str.maketrans({"a": 1, 98: "b"}))
show(lambda: str.maketrans("ab", "c"))
show(lambda: str.maketrans({"ab": 1}))
show(lambda: str.maketrans([]))
show(lambda: str.maketrans(1, "a"))
show(lambda: "a".translate({97: 1.5}))
show(lambda: "a".translate({97: -1}))
show(lambda: "a".translate(None))
