from probe import show

show(lambda: (list(zip()), list(zip("ab")), list(zip("abc", range(2))), list(zip(*[iter(range(6))] * 3))))
show(lambda: list(zip("ab", "a", strict=True)), lambda: list(zip("a", "a", "ab", strict=True)), lambda: list(zip("a", "b", strict=True)))
