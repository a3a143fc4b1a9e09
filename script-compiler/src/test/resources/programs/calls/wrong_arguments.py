from probe import show
def none(): pass
def three(a, b, c): pass
def some(a, b=1): pass
def named(a, *, k, j): pass
def only(a, b, /): pass
show(lambda: none(1), lambda: none(x=1), three, lambda: three(1), lambda: three(1, 2), lambda: three(1, 2, 3, 4))
show(lambda: some(1, 2, 3), lambda: some(1, a=1), lambda: named(1), lambda: named(1, 2, k=1), lambda: only(a=1, b=2))
class C:
    def forgot(): pass
show(lambda: C().forgot(), lambda: C(1), lambda: 5(), lambda: None())
