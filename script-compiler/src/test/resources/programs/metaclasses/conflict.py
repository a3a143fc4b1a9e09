from probe import show

class A(type):
    pass
class B(type):
    pass
class Both(A, B):
    pass
a, b = A("a", (), {}), B("b", (), {})
show(lambda: type("c", (a, b), {}), lambda: type(Both("c", (a, b), {})), lambda: type(type("d", (a,), {})), lambda: type(1, 2))
