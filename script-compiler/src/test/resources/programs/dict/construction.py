from probe import show

show(lambda: dict([(1, 2), "ab"], c=3), lambda: dict({1: 2}, self=3), lambda: dict(1), lambda: dict([1]), lambda: dict(["abc"]), lambda: dict({}, {}))
