from probe import show

show(lambda: (sum([]), sum(range(5), 10), sum([[1], [2]], []), sum([0.1] * 10), sum([1e100, 1.0, -1e100]), sum([2**62] * 4), sum([1, 2.5, 3], start=1)))
show(lambda: sum(["a"], ""), lambda: sum(["a"]), lambda: sum(1), lambda: sum([float("inf"), 1.0]), lambda: sum([-0.0], -0.0))
show(lambda: sum([1e200, 1e300, -1e300]), lambda: sum([1e-300, 1e-200, -1e-200]))
