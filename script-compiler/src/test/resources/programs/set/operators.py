from probe import show

a, b = set(range(0, 40, 4)), set(range(0, 40, 6))
print(a | b, a & b, b & a, a - b, b - a, a ^ b, sep="\n")
show(lambda: a | [1], lambda: a + b, lambda: a[0], lambda: type(frozenset(a) | b), lambda: type(a & frozenset(b)))
