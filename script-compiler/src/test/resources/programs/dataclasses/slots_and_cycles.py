from probe import show
import copy
from dataclasses import dataclass
@dataclass(slots=True)
class Link:
    value: int = 0
    next: object = None
a = Link(1)
a.next = Link(2, a)
print(a, Link.__slots__, copy.deepcopy(a), hasattr(a, "__dict__"))
show(lambda: setattr(a, "other", 1))
@dataclass(slots=True, frozen=True)
class Fixed: x: int
print(copy.copy(Fixed(1)))
match a:
    case Link(1, Link(value=v)): print(v)
