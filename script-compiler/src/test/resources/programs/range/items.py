from probe import show

for r in (range(0), range(3), range(2, 9, 3), range(5, 0, -2), range(3, 1), range(True)):
    print(r, list(r), len(r), bool(r), list(reversed(r)), r.start, r.stop, r.step)
show(range, lambda: range(1.0), lambda: range(1, 2, 0), lambda: range(1, 2, 3, 4), lambda: range(stop=1))
