x = 1
def set_it():
    global x, fresh, func, Klass, math
    x += 1
    for fresh in range(3): pass
    def func(): pass
    class Klass: pass
    import math
set_it()
print(x, fresh, func.__qualname__, Klass.__qualname__, math.floor(1.5))
def shadow():
    x = "local"
    def inner():
        global x
        return x, (lambda: x)()
    return inner()
class C:
    global x
    x = 9
print(shadow(), hasattr(C, "x"))
