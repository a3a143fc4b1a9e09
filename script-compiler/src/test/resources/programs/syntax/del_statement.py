from probe import show
a, b, c = 1, 2, list(range(6))
del a, (b,), [c[0], c[::2]]
show(lambda: a, lambda: c)
def twice():
    x = 1
    del x
    del x
def read():
    x = 1
    for _ in range(2):
        print(x)
        del x
def cell():
    x = 1
    inner = lambda: x
    del x
    return inner()
def missing():
    global nowhere
    del nowhere
show(twice, read, cell, missing)
