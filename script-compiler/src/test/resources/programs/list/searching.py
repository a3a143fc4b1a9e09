from probe import show

a = [1, 2.0, "x", 2, True, None]
show(lambda: (a.index(2), a.index(2, 2), a.index(1, -3), a.count(1), a.count(2), None in a), lambda: a.index(2, 4), lambda: a.index("x", 0, 2))
show(lambda: a.remove(2), lambda: a, lambda: a.remove(7))
nan = float("nan")
print(nan in [nan], [nan] == [nan], [nan].count(nan))
