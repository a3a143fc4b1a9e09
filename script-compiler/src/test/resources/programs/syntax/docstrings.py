"""Module text."""
def f():
    """First.

    Indented."""
def g():
    f"not {1}"
def h():
    "a" "b"
class C:
    'Class text.'
class D(C): pass
print(__doc__, repr(f.__doc__), g.__doc__, h.__doc__, C.__doc__, D.__doc__, C().__doc__, (lambda: "x").__doc__)
