from probe import show

s = {1}
show(lambda: s.remove(2), lambda: s.add([]), lambda: hash(s), set().pop, lambda: set(1), lambda: [s.add(n + 1) for n in s])
