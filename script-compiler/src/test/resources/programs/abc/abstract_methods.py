from probe import show
from abc import ABC, ABCMeta, abstractmethod
class Shape(ABC):
    @abstractmethod
    def area(self): return 0
    @property
    @abstractmethod
    def name(self): ...
    @classmethod
    @abstractmethod
    def make(cls): ...
class Half(Shape):
    name = "half"
    @classmethod
    def make(cls): return cls()
class Whole(Half):
    def area(self): return super().area() + 1
show(Shape, Half, lambda: Whole.make().area(), lambda: sorted(Shape.__abstractmethods__), lambda: type(Shape) is ABCMeta)
