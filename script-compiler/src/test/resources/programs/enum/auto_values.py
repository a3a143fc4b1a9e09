from enum import Enum, StrEnum, auto
class Step(Enum):
    A = auto()
    B = 10
    C = auto()
class Named(Enum):
    @staticmethod
    def _generate_next_value_(name, start, count, last_values): return f"{name}{count}"
    X = auto()
    Y = auto()
class Mode(StrEnum):
    EASY = auto()
    HARD = "Hard"
print(list(Step), list(Named), list(Mode), Mode.EASY, Mode.HARD.upper(), Mode("easy") == "easy", f"{Mode.HARD}!")
