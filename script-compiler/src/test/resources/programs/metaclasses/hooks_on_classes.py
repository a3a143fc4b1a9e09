from probe import show

class Meta(type):
    __len__ = lambda cls: 2
    __iter__ = lambda cls: iter("ab")
    __getitem__ = lambda cls, key: key
    __repr__ = lambda cls: "<meta>"
    __getattr__ = lambda cls, name: name
    title = property(lambda cls: cls.__name__.upper())
class Thing(metaclass=Meta):
    pass
show(lambda: (len(Thing), list(Thing), Thing[3], Thing, Thing.other, Thing.title), lambda: Thing().title)
