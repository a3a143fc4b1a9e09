def f(a, *b, c=1, **d):
    e = 2
    gone = 3
    del gone
    def g(): return e
    return sorted(locals()), locals()["e"]
print(f(0))
globals()["made"] = 5
print(made, locals() is globals(), "f" in globals())
class C:
    locals()["x"] = 1
    y = x + 1
print(C.y)
len = lambda x: "mine"
print(len([]))
del len
print(len([]))
