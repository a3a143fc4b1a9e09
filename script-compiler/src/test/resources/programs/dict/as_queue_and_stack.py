d = {}
for n in range(3000):
    d[n] = d[-n - 1] = n
    if n % 3:
        del d[next(iter(d))]
    if n % 5 == 0:
        d.popitem()
print(len(d), sum(d), list(d)[:5], all(key in d for key in list(d)))
