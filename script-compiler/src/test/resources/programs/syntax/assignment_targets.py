a = b = c = []
print(a is b is c)
i, x = 0, [0, 0]
i, x[i] = 1, 7
print(i, x)
(a), [b, (c, d)] = 1, (2, "xy")
print(a, b, c, d)
() = []
[] = ()
a, = "z"
a = a, b = 1, 2
print(a, b)
def f():
    p, q = 1, 2
    p, q = q, p + q
    p, p = 5, 6
    r = [1, 2]
    r = r[0] = [9]
    s = 1, 2
    s, u = s
    return p, q, r, s, u
print(f())
