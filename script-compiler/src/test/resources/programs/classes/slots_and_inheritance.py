from probe import show

class Tight:
    __slots__ = "a"
class Loose(Tight):
    pass
class Both:
    __slots__ = ("a", "__dict__")
for thing in (Loose(), Both()):
    thing.a, thing.b = 1, 2
    print(thing.a, vars(thing))
show(lambda: type("Clash", (Tight, Both), {}))
