from probe import show

class Thing:
    @property
    def broken(self):
        raise KeyError("not an AttributeError")
thing = Thing()
setattr(thing, "two words", 1)
show(lambda: getattr(thing, "two words"), lambda: hasattr(thing, "broken"), lambda: getattr(thing, 1), lambda: delattr(thing, "x"), lambda: vars(1), lambda: getattr(thing))
