from probe import show
def grow(item, into=[]):
    into.append(item)
    return into
grow(1)
print(grow(2), grow(3, []), grow.__defaults__)
n = 1
def f(a=n, *, b=n + 1): return a, b
n = 100
print(f())
f.__defaults__ = (7,)
f.__kwdefaults__["b"] = 8
print(f())
f.__defaults__ = None
show(f)
