from probe import show

class Outer:
    class Inner:
        def method(self):
            pass
print(Outer.Inner, Outer.Inner.__name__, Outer.Inner.method.__qualname__, Outer.__module__, Outer.__bases__, Outer.__base__, type(Outer), type(type))
Outer.__name__ = "Renamed"
show(lambda: Outer().x, lambda: repr(Outer()).startswith("<__main__.Outer object at 0x"))
