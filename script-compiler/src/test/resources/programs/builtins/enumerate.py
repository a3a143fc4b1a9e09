from probe import show

show(lambda: list(enumerate("ab", 2**31 - 1)), lambda: list(enumerate(start=-1, iterable="ab")), lambda: enumerate(1), lambda: enumerate("a", "b"))
