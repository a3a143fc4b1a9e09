from probe import show

a = [10, 20, 30]
show(lambda: (a[0], a[-1], a[True], a[-3]), lambda: a[3], lambda: a[-4], lambda: a["0"], lambda: a[1.0], lambda: a[10**30])
show(lambda: a.__setitem__(3, 0), lambda: a.__delitem__(-4), lambda: a.__setitem__(None, 0))
