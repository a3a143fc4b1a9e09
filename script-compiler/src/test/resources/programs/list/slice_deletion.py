for key in (slice(None), slice(1, 3), slice(3, 1), slice(0, None, 2), slice(None, None, -3), slice(-2, 0, -1), slice(1, None, 99)):
    a = list(range(8))
    del a[key]
    print(a)
