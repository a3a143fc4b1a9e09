from probe import show

r = range(10**20, 10**30, 10**19)
print(r[5], r[-1], r[2:4], 10**25 in r, len(range(10**15)), list(range(2**53 - 2, 2**53 + 2)), list(range(2**31 - 1, 2**31 + 1)))
show(lambda: next(reversed(range(10**30))))
