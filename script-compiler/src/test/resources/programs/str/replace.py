from probe import show

show(lambda: "aaaa".replace("aa", "b"))
show(lambda: "aaaa".replace("a", "bb", 2))
show(lambda: "abc".replace("", "-"))
show(lambda: "a😀c".replace("", "-", 3))
show(lambda: "".replace("", "x"))
show(lambda: "abc".replace("b", ""))
show(lambda: "abc".replace("b", "x", 0))
show(lambda: "abc".replace("b", "x", -5))
show(lambda: "abc".replace(1, "x"))
show(lambda: "abc".replace("a", 2))
