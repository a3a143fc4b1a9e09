from probe import show

s = slice(1, None, -2)
print(s, slice(3), s.start, s.stop, s.step, s.indices(5), slice(-9, 99).indices(4), slice(None).indices(10**20), s == slice(1, None, -2), slice(1) < slice(2))
show(slice, lambda: s.indices(-1), lambda: slice(0, 1, 0).indices(1), lambda: {s: 1}[slice(1, None, -2)])
