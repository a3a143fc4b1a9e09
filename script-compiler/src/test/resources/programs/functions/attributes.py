from probe import show

def greet(name: str, times=2, *, loud=False) -> None:
    """Says hello."""
    return name, times, loud
greet.calls = 0
print(greet.__name__, greet.__doc__, greet.__defaults__, greet.__kwdefaults__, greet.__annotations__, vars(greet), greet.__module__, greet.__closure__)
for defaults in (("a", 1), (3,), None):
    greet.__defaults__ = defaults
    show(greet, lambda: greet("b"))
