from probe import show

for value in (0, 5, 15, 25, -25, 149, 150, 10**20 + 5 * 10**9, True):
    print([round(value, places) for places in (None, 2, -1, -2, -10, -30)])
show(lambda: round(1, 1.0))
