from probe import show

show(lambda: (min(3, 1, 2), max("ab"), min(1, 1.0), max(1.0, 1), max([], default=0), min(["bb", "a"], key=len), max(1, 2, key=None), max(0.0, -0.0)))
show(min, lambda: max([]), lambda: min(1), lambda: min(1, 2, default=0), lambda: max(1, "a"), lambda: max(float("nan"), 1), lambda: max(1, float("nan")))
