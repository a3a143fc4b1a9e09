from probe import show

class Echo:
    __neg__ = lambda self: "neg"
    __pos__ = lambda self: "pos"
    __invert__ = lambda self: "invert"
    __abs__ = lambda self: "abs"
print(-Echo(), +Echo(), ~Echo(), abs(Echo()))
show(lambda: -"a", lambda: +[], lambda: ~None, lambda: abs(()))
