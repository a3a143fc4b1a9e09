from probe import show

for a, b in (({1}, {1}), ({1}, {1, 2}), ({1, 2}, {2}), ({1}, {2}), (set(), frozenset())):
    print(a == b, a != b, a < b, a <= b, a > b, a >= b)
show(lambda: {1} == [1], lambda: {1} < [1])
