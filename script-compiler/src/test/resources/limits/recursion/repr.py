# ends in: RecursionError
class C:
    def __repr__(self): return f"{[self]!r}{[C()]}"
repr(C())
