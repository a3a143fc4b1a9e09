from probe import show
from dataclasses import dataclass, field
def mutable():
    @dataclass
    class C: x: list = []
def order():
    @dataclass
    class C:
        x: int = 1
        y: int
def untyped():
    @dataclass
    class C: x = field()
def thaw():
    @dataclass(frozen=True)
    class A: x: int
    @dataclass
    class B(A): pass
def clash():
    @dataclass(order=True)
    class C:
        def __lt__(self, other): pass
show(mutable, order, untyped, thaw, clash)
