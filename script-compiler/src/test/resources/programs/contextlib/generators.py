from probe import show
from contextlib import contextmanager
@contextmanager
def tag(name):
    """Wraps."""
    print("open", name)
    try: yield name.upper()
    except KeyError as e: print("swallowed", e)
    finally: print("close", name)
with tag("a") as a, tag("b"): raise KeyError(a)
@tag("decorator")
def f(error): raise error
show(lambda: f(ValueError(1)), lambda: f(StopIteration(2)), lambda: (tag.__name__, tag.__doc__))
@contextmanager
def yields(n): yield from range(n)
def use(n):
    with yields(n): pass
show(lambda: use(0), lambda: use(2))
