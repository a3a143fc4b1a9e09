from probe import show
from tracing import t
a: t("module") = t(1)
b: int
(c): t("bracketed") = 2
print(__annotations__)
class C:
    x: int = 1
    __y: "text"
    if True:
        z: list[int]
class D(C): pass
print(C.__annotations__, D.__annotations__)
def f(p: t(1), /, q: t(2) = 0, *r: t(3), s: t(4), **u: t(5)) -> t(6):
    local: undefined = 1
    never: int
    return never
print(f.__annotations__, (lambda: 0).__annotations__)
show(lambda: f(1, s=1), lambda: b)
