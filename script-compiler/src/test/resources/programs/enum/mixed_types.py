import json
from enum import Enum, IntEnum
class Level(IntEnum):
    LOW = 1
    HIGH = 2
class Suit(str, Enum):
    HEART = "h"
class Ratio(float, Enum):
    HALF = 0.5
print(Level.LOW, repr(Level.LOW), Level.LOW + 1, Level.LOW < Level.HIGH, "ab"[Level.LOW], f"{Level.HIGH:03}", {1: "x"}[Level.LOW])
print(Suit.HEART, repr(Suit.HEART), Suit.HEART == "h", f"{Suit.HEART}", Ratio.HALF * 2, type(Level.LOW.value))
print(json.dumps([Level.HIGH, Suit.HEART]), sorted(Level, reverse=True), list(range(Level.HIGH)))
