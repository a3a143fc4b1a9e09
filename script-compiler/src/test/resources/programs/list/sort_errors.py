from probe import show

a = [3, 1, 2]
show(lambda: sorted([1, "a"]), lambda: a.sort(len), lambda: a.sort(key=1), lambda: sorted(), lambda: a.sort(key=lambda n: 1 / (n - 2)), lambda: a)
show(lambda: a.sort(key=lambda n: a.append(n) or n), lambda: a)
