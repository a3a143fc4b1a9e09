from itertools import count, cycle, islice, repeat

from probe import show

counter = count(10, 2.5)
print(next(counter), counter, count(), list(islice(cycle("abc"), 7)), list(cycle([])), list(repeat(1, 3)), repeat("x"))
show(lambda: count("a"))
show(lambda: list(repeat(1, -1)))
show(lambda: cycle(1))
