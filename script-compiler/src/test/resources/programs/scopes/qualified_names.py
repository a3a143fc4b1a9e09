def f():
    def g(): return lambda: 0
    class C:
        def m(self): pass
        class D: pass
    return g, g(), C, C.m, C.D, (x for x in ()), [lambda: 0 for _ in "a"][0]
for thing in f(): print(thing.__qualname__, thing.__name__)
