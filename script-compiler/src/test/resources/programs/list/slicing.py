from probe import show

a = list(range(6))
for start in (None, -9, -2, 0, 3, 9):
    for step in (None, 2, -1, -4):
        print([a[start:stop:step] for stop in (None, -9, -1, 0, 4, 10**20)])
show(lambda: a[::0], lambda: a["a":], lambda: a[:: 10**20], lambda: a[:: -(10**20)])
