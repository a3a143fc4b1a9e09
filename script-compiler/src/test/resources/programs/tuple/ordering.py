from probe import show

print(sorted([(2, "a"), (1, "z"), (1, "b", 0), (1, "b"), (), (1.5,), (True, "c")]))
show(lambda: (1, 2) < (1, "a"), lambda: (1, 2) == (1, "a"), lambda: (0, None) < (1, None), lambda: (float("nan"),) < (1.0,))
