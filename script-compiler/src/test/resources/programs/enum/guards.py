from probe import show
from enum import Enum, unique
class State(Enum): IDLE = 0
def extend():
    class More(State): RUN = 1
def repeat():
    class Twice(Enum):
        A = 1
        A = 2
def aliased():
    @unique
    class Same(Enum):
        A = 1
        B = 1
show(extend, repeat, aliased, lambda: setattr(State, "IDLE", 2), lambda: delattr(State, "IDLE"), lambda: setattr(State.IDLE, "value", 2))
