from probe import show

r = range(10, 40, 5)
show(lambda: (r[0], r[-1], r[1:3], r[::-2], r[9:], r.index(20), r.count(21)), lambda: r[6], lambda: r["a"], lambda: r.index(11))
print(15 in r, 16 in r, 40 in r, 15.0 in r, "a" in r, 5 in r)
