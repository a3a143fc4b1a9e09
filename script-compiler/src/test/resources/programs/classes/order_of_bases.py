from probe import show

class A:
    def who(self):
        return "A"
class B(A):
    def who(self):
        return "B" + super().who()
class C(A):
    def who(self):
        return "C" + super().who()
class D(B, C):
    pass
print([c.__name__ for c in D.__mro__], [thing.who() for thing in (B(), D(), B(), D())], A.__subclasses__())
show(lambda: type("E", (A, B), {}), lambda: type("E", (A, A), {}), lambda: type("E", (int, str), {}))
