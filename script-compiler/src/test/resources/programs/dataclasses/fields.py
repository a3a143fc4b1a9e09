from probe import show
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
@dataclass
class Hero:
    name: str
    items: list = field(default_factory=list)
    secret: int = field(default=1, repr=False, compare=False, metadata={"unit": "m"})
    log: list = field(init=False, default_factory=lambda: ["new"])
    level: int = field(init=False, default=3)
a, b = Hero("a"), Hero("a", secret=2)
print(a, a == b, a.items is b.items, vars(a), hasattr(Hero, "items"), Hero.__doc__)
print([(f.name, f.type.__name__, f.default is MISSING, dict(f.metadata)) for f in fields(a)])
print(is_dataclass(Hero), is_dataclass(a), is_dataclass(1))
show(lambda: fields(1), lambda: field(default=1, default_factory=int))
