from dataclasses import dataclass, field
from enum import Enum, auto
class State(Enum):
    IDLE = auto()
    RUN = auto()
    JUMP = auto()
@dataclass
class Hero:
    state: State = State.IDLE
    history: list[str] = field(default_factory=list)
    def feel(self, *event):
        match self.state, event:
            case State.IDLE | State.RUN, ("key", "space"): self.state = State.JUMP
            case State.IDLE, ("key", "left" | "right" as way): self.state = State.RUN; self.history.append(way)
            case State.JUMP, ("land", speed) if speed > 3: self.state = State.IDLE
            case State.JUMP, ("land", _): self.state = State.RUN
hero = Hero()
for event in [("key", "left"), ("key", "space"), ("key", "space"), ("land", 1), ("key", "space"), ("land", 9)]:
    hero.feel(*event)
    print(hero)
