from probe import show
from dataclasses import FrozenInstanceError, dataclass, replace
@dataclass(frozen=True)
class Tile:
    x: int
    y: int = 0
    def __post_init__(self): object.__setattr__(self, "area", self.x * self.y)
t = Tile(2, 3)
show(lambda: setattr(t, "x", 1), lambda: setattr(t, "z", 1), lambda: delattr(t, "x"), lambda: replace(t, y=5).area, lambda: replace(t, z=1))
print(issubclass(FrozenInstanceError, AttributeError), {t: 1}[Tile(2, 3)])
