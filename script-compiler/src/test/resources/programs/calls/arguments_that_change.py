def f():
    x = [1]
    def change():
        nonlocal x
        x = [2]
        return 0
    return x + [change()], x
def g(a):
    a = max(a, a + 1, (lambda v: v * 2)(a))
    a = [a, a]
    a = a[0] - a[1] * 2
    a = a if a > 0 else -a
    a = str(a).zfill(a)
    return a
print(f(), g(2))
