"""What the miner carries. The world saves itself, but this is ours to save."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

import pite


class Pickaxe(NamedTuple):
    name: str
    treasure: int  # How much must have been found to earn it.
    speed: float
    color: str


PICKAXES = [
    Pickaxe("stone", 0, 1.0, "#c8c8d8"),
    Pickaxe("copper", 20, 1.7, "#ffa860"),
    Pickaxe("golden", 120, 3.0, "#ffe060"),
    Pickaxe("crystal", 400, 5.5, "#90f0ff"),
    Pickaxe("ruby", 1200, 10.0, "#ff7088"),
]


@dataclass
class Kit:
    torches: int = 12
    bricks: int = 10
    treasure: int = 0
    deepest: int = 0
    place: tuple[float, float] | None = None

    @classmethod
    def load(cls) -> "Kit":
        return cls(**pite.load("kit", {}))

    def save(self) -> None:
        if asdict(self) != pite.load("kit"):
            pite.save("kit", asdict(self))

    @property
    def pickaxe(self) -> Pickaxe:
        return [pickaxe for pickaxe in PICKAXES if pickaxe.treasure <= self.treasure][-1]

    @property
    def next_pickaxe(self) -> Pickaxe | None:
        return next((pickaxe for pickaxe in PICKAXES if pickaxe.treasure > self.treasure), None)
