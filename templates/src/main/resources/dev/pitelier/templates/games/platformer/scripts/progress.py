"""What lasts from one scene to the next. A module runs once, so every script sees the same `current`."""

from dataclasses import dataclass

import pite


@dataclass
class Run:
    seconds: float = 0.0
    coins: int = 0

    def restart(self) -> None:
        self.seconds = 0.0
        self.coins = 0


current = Run()


def best_time() -> float | None:
    return pite.load("best_time", None)


def record_time() -> bool:
    """Saves the current time if it is the best so far, and says whether it was."""
    best = best_time()
    if best is not None and best <= current.seconds:
        return False
    pite.save("best_time", current.seconds)
    return True
