from probe import show

a = [1, 2]
show(lambda: a + [3], lambda: a + (3,), lambda: a * 2, lambda: 2 * a, lambda: a * -1, lambda: a * True, lambda: a * 2.0, lambda: a * a)
b = a
a += (3,)
a *= 2
a += a
print(a is b, b)
rows = [[0]] * 2
rows[0].append(1)
print(rows)
