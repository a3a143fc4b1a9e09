from probe import show

print(range(0) == range(5, 2), range(1, 2, 7) == range(1, 3, 9), range(0, 5, 2) == range(0, 6, 2), range(3) == [0, 1, 2], len({range(0), range(1, 1)}))
show(lambda: range(1) < range(2), lambda: range(1) + range(2))
