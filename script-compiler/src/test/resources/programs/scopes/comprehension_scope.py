from probe import show
i = "kept"
print([i for i in range(2)], {i: i for i in range(1)}, i)
def f():
    x = "kept"
    a = [x for x in x]
    b = [[x for x in range(x)] for x in range(3)]
    c = [(x, y) for x in range(3) if x for y in range(x) if y != 1 if True]
    return a, b, c, x
print(f())
def leak():
    [q for q in range(2)]
    return q
def interrupted():
    x = 1
    try: [1 / x for x in (1, 0)]
    except ZeroDivisionError: return x
show(leak, interrupted, lambda: [y for x in [1] for y in y])
