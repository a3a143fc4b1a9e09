from probe import show
from collections.abc import Sized
from typing import Protocol, SupportsInt, runtime_checkable
@runtime_checkable
class Drawable(Protocol):
    def draw(self): return "default"
@runtime_checkable
class Named(Protocol):
    name: str
class Unchecked(Sized, Protocol): pass
class Duck:
    def __init__(self): self.name = None
    def draw(self): pass
class Heir(Drawable):
    def __init__(self, x): self.x = x
print(isinstance(Duck(), Drawable), isinstance(1, Drawable), issubclass(Duck, Drawable), isinstance(Duck(), Named), Heir(1).draw())
print(isinstance(1.5, SupportsInt), isinstance("", SupportsInt), isinstance(1, Sized))
show(Drawable, lambda: isinstance(1, Unchecked), lambda: issubclass(Duck, Named))
