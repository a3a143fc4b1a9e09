from probe import show

a = {1: "a", 2: "b"}
b = a
show(lambda: a | {2: "c", 0: "d"}, lambda: a | [(1, 2)])
a |= [(3, "e")]
print(b)
