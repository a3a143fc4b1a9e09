from probe import show

def make(**hooks):
    return type("Thing", (), hooks)()
show(lambda: bool(make()), lambda: bool(make(__len__=lambda s: 0)), lambda: not make(__len__=lambda s: 0, __bool__=lambda s: True))
show(lambda: bool(make(__bool__=lambda s: 1)), lambda: bool(make(__len__=lambda s: -1)), lambda: len(make(__len__=lambda s: "a")), lambda: len(make()))
