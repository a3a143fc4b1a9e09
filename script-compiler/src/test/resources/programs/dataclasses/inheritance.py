from probe import show
from dataclasses import KW_ONLY, dataclass, field
@dataclass
class Base:
    a: int
    b: int = 1
    _: KW_ONLY
    tag: str = ""
@dataclass
class Child(Base):
    c: int = 2
    b: int = 5
    must: int = field(kw_only=True)
print(Child(0, must=1), Child.__match_args__, Child(0, 1, 2, tag="t", must=3), Base(0, 5) == Child(0, must=1))
show(lambda: Child(0), lambda: Base(1, 2, "x"))
