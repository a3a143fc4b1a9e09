from probe import show

two = 2
show(lambda: (two**10, two**-1, two**0.5, (-two) ** 3, 0**0, 1.5**two, 94906267**two, (-8) ** two), lambda: 0**-1, lambda: 10.0**400)
show(lambda: (pow(3, 200, 7), pow(3, -1, 7), pow(2, 3, -5), pow(base=2, exp=3)), lambda: pow(2, -1, 4), lambda: pow(2, 2, 0), lambda: pow(2.0, 2, 3))
