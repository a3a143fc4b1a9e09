from probe import show
from enum import Enum
class Color(Enum):
    RED = 1
    GREEN = 2
    CRIMSON = 1
print(Color.RED, repr(Color.GREEN), Color.RED.name, Color.RED.value, Color(2), Color["CRIMSON"], f"{Color.RED:>12}")
print(list(Color), len(Color), list(reversed(Color)), list(Color.__members__), Color, type(Color.RED) is Color)
print(Color.RED == 1, Color.RED is Color(1), Color.RED in Color, 2 in Color, 3 in Color, {Color.RED: 1}[Color.CRIMSON], bool(Color.RED))
show(lambda: Color(5), lambda: Color["BLUE"], lambda: Color.BLUE, lambda: Color.RED < Color.GREEN)
