from probe import show

for a in (7, -7, 0, 7.5, -7.5):
    print([(a // b, a % b, divmod(a, b)) for b in (2, -2, 0.5, -7)])
show(lambda: 1 // 0, lambda: 1 % 0, lambda: 1 / 0, lambda: 1.0 // 0, lambda: 1.0 / 0, lambda: divmod(1, 0), lambda: divmod(1.0, 0))
