from enum import Enum, member, nonmember
class Direction(Enum):
    UP = 0, -1
    DOWN = 0, 1
    limit = nonmember(4)
    def __init__(self, dx, dy): self.dx, self.dy = dx, dy
    @property
    def opposite(self): return Direction((-self.dx, -self.dy))
    @classmethod
    def _missing_(cls, value): return cls.__members__.get(str(value).upper())
print(Direction.UP.opposite, Direction.DOWN.dy, Direction("up"), Direction(0, 1), Direction.limit, list(Direction))
class Coin(Enum):
    def __new__(cls, value, label):
        made = object.__new__(cls)
        made._value_, made.label = value, label
        return made
    PENNY = 1, "p"
class Odd(Enum):
    name = [1]
    value = [2]
print(Coin(1), Coin.PENNY.label, Odd.name, Odd.value.name, Odd([2]))
match Direction.UP:
    case Direction.DOWN: print("down")
    case Direction.UP: print("up")
