from probe import show
x = "global"
def early():
    print(x)
    x = 1
def branch(flag):
    if flag: y = 1
    return y
def add():
    x += "!"
def guarded():
    try:
        z = 1 / 0
    except ZeroDivisionError:
        return z
def free():
    f = lambda: later
    f()
    later = 1
def own_cell():
    print(v)
    v = lambda: v
def short(flag):
    flag and (w := 1)
    return w
show(early, lambda: branch(1), lambda: branch(0), add, guarded, free, own_cell, lambda: short(0), lambda: nothing)
