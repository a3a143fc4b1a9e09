class Base:
    pass


class Thing(Base):
    pass


a, b = Thing(), Thing()
for _ in range(2):
    print(bool(a), a == b, a != b, hash(a) == hash(b), a == None)
    Base.__len__ = lambda self: 0
    Base.__eq__ = lambda self, other: True
    Base.__hash__ = lambda self: 1
