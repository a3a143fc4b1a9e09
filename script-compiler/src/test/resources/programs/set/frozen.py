from probe import show

f = frozenset([1, 2])
print(f, frozenset(), set(), hash(f), hash(frozenset()), frozenset(f) is f, {f: 1}[frozenset([2, 1])], {1, 2} in {f})
g = f
g |= {3}
show(lambda: (f, g), lambda: f.add(1))
