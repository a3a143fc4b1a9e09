from probe import show

class Thing:
    def __init__(self):
        self.a, self.b = 1, 2
thing = Thing()
names = vars(thing)
thing.c = 3
names["d"] = 4
del names["a"]
print(names, thing.d, hasattr(thing, "a"), names is thing.__dict__)
thing.__dict__ = {"z": 0}
show(lambda: thing.z, lambda: thing.b, lambda: setattr(thing, "__dict__", 1))
