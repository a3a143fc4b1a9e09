from probe import show

one = 1
show(lambda: one << -1, lambda: one >> -1, lambda: one << 1.0, lambda: 1.5 & one, lambda: ~1.5, lambda: one @ one, lambda: -one >> 100, lambda: 0 << 10**30)
