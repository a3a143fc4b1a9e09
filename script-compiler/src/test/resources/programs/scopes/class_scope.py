x = "global"
def make():
    x = y = "enclosing"
    class C:
        seen = x, y
        x = "class"
        after = x
        def method(self): return x
        listed = [x for _ in range(1)]
        first = [c for c in x]
    return C
C = make()
print(C.seen, C.after, C().method(), C.listed, C.first)
def nonlocal_in_class():
    n = 0
    class D:
        nonlocal n
        n += 1
    return n, hasattr(D, "n")
class E:
    temporary = 1
    del temporary
print(nonlocal_in_class(), hasattr(E, "temporary"))
