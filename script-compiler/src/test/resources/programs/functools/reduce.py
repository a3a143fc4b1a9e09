import functools
import operator

from probe import show

show(lambda: functools.reduce(operator.mul, range(1, 6)))
show(lambda: functools.reduce(max, [], 0))
show(lambda: functools.reduce(max, []))
show(lambda: functools.reduce(max, 1))
