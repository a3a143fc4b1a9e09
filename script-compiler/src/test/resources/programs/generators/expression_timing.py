from probe import show
from tracing import t
g = (t(x) * y for x in t([1, 2]) for y in t([10]))
print("made")
print(next(g), list(g), list(g))
source = [1, 2]
factor = 1
g = (x * factor for x in source)
source, factor = [9], 5
print(list(g))
show(lambda: (x for x in 5), lambda: list(next(iter(())) for _ in "a"))
