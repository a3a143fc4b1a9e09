import math

from probe import show

show(lambda: math.fsum([0.1] * 10))
show(lambda: math.fsum([1e100, 1, -1e100, 5e-324]))
show(lambda: math.fsum([]))
show(lambda: math.fsum([1e308, 1e308]))
show(lambda: math.fsum([math.inf, -math.inf]))
show(lambda: math.fsum([math.inf, 1]))
show(lambda: math.prod(range(1, 6), start=2))
show(lambda: math.prod([0.5, 3]))
show(lambda: math.sumprod([1, 2], [3, 4]))
show(lambda: math.sumprod([0.1] * 10, [1] * 10))
show(lambda: math.sumprod([1], []))
show(lambda: math.dist((0, 0, 0), [1, 2, 2]))
show(lambda: math.dist((1,), ()))
show(lambda: math.hypot())
show(lambda: math.hypot(-3))
