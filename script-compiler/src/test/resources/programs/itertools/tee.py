from itertools import tee

from probe import show

first, second = tee(n * n for n in range(4))
show(lambda: (next(first), next(first), list(second), list(first)))
show(lambda: tee([], 0))
show(lambda: tee([], -1))
