from probe import show
top = 2**1024 - 2**970
show(lambda: (0 / -10**30, 10**400 / 10**399, 1 / 10**400, -1 / 10**400, 1 / 10**320, 1 / 2**1075, 3 / 2**1076, (top - 1) / 1))
show(lambda: (float(2**64 + 2**11), float(2**64 + 2**11 + 1), float(1 - top), int(-2.0**70), int(1e300) % 1000, hash(1e300), hash(5e-324)))
show(lambda: top / 1, lambda: float(top), lambda: float(-10**5000), lambda: 10**5000 / 3)
