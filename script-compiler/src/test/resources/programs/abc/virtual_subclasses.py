from probe import show
from abc import ABC
class Flyer(ABC):
    @classmethod
    def __subclasshook__(cls, other): return True if hasattr(other, "fly") else NotImplemented
class Thing(ABC): pass
class Part(Thing): pass
class Bird:
    def fly(self): pass
class Rock: pass
class Pebble(Rock): pass
print(isinstance(Bird(), Flyer), isinstance(Rock(), Flyer), issubclass(Pebble, Thing))
print(Part.register(Rock) is Rock, issubclass(Pebble, Thing), isinstance(Pebble(), Part), Thing in Rock.__mro__)
show(lambda: Part.register(Thing), lambda: Thing.register(1), lambda: issubclass(1, Thing))
