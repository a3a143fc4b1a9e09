# ends in: RecursionError
import itertools

items = iter([1])
for _ in range(20_000):
    items = itertools.chain(items)
next(items)
