from dataclasses import InitVar, dataclass, fields
from typing import ClassVar
@dataclass
class Enemy:
    count: ClassVar[int] = 0
    also: "ClassVar[int]" = 1
    health: int
    scale: InitVar[int] = 1
    def __post_init__(self, scale):
        self.health *= scale
        Enemy.count += 1
print(Enemy(5, 3), Enemy(1), Enemy.count, [f.name for f in fields(Enemy)], vars(Enemy(2, scale=2)), InitVar[int])
