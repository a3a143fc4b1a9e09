import math

import pite


class Lift(pite.StaticBody2D):
    """A platform that glides to and fro. Whatever stands on it rides along."""

    sway: pite.Vec2 = pite.export(pite.Vec2(70, 30))
    seconds: float = pite.export(6.0, min=0.1)

    def _ready(self) -> None:
        self.home = self.position.copy()
        self.age = 0.0

    def _physics_process(self, delta: float) -> None:
        self.age += delta
        swing = math.sin(self.age / self.seconds * math.tau)
        self.position = self.home + (self.sway.x * swing, self.sway.y * (1 - swing) / 2)
