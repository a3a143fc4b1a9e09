from probe import show

class Letters:
    __len__ = lambda self: 3
    __getitem__ = lambda self, index: "abc"[index]
show(lambda: [list(reversed(x)) for x in ("ab", (1, 2), b"a", Letters(), [])], lambda: reversed({1}), lambda: reversed(iter([])))
