from probe import show

class Thing:
    """Its doc."""
    size = 1
print(Thing.__dict__["size"], "size" in vars(Thing), type(Thing.__dict__).__name__, Thing.__doc__, Thing().__doc__)
try:
    Thing.__dict__["size"] = 2
except TypeError as error:
    print(error)
show(lambda: setattr(int, "x", 1), lambda: setattr(object(), "x", 1), lambda: setattr([], "append", 1), lambda: setattr(1, "x", 1))
