from probe import show

a = []
for index in (0, 5, -1, -9, 2):
    a.insert(index, index)
print(a)
show(a.pop, lambda: a.pop(0), lambda: a.pop(-2), lambda: a.pop(2), lambda: a.pop("x"), a.pop, a.pop, a.pop)
