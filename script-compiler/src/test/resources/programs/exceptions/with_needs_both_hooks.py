from probe import show

def use(**hooks):
    with type("Door", (), hooks)() as value:
        raise KeyError(value)
    return "swallowed"
enter = lambda self: 1
show(use, lambda: use(__enter__=enter), lambda: use(__enter__=enter, __exit__=lambda *a: a[1]), lambda: use(__enter__=enter, __exit__=lambda *a: 0))
