from probe import show
from dataclasses import dataclass, field
@dataclass(order=True, frozen=True)
class Version:
    major: int
    minor: int = 0
    note: str = field(default="", compare=False)
print(sorted([Version(2), Version(1, 5), Version(1)]), Version(1) <= Version(1, note="x"), hash(Version(1, 2)) == hash((1, 2)))
@dataclass(eq=False)
class Plain: x: int
@dataclass(unsafe_hash=True)
class Risky: x: int
print(Plain(1) == Plain(1), len({Plain(1), Plain(1)}), len({Risky(1), Risky(1)}))
show(lambda: Version(1) < 2)
