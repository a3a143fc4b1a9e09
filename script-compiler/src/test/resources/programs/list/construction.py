from probe import show

show(list, lambda: list("ab"), lambda: list({1: 2}), lambda: list(5), lambda: list([], []), lambda: list(iterable=[]))
a = [1]
a.__init__((2, 3))
print(a, a.copy() is a, a[:] is a)
show(lambda: hash(a), lambda: a.append(), lambda: a.append(1, 2), lambda: a.clear(1), lambda: a.extend(1), lambda: a.insert(1))
