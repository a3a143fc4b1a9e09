import random

import pite
from steering import Bird, Steering


class Flock(pite.Node2D):
    """Makes the birds, and hands them to a parallel component. Copy this node for one more flock, on one more core."""

    size: int = pite.export(50, min=1, max=500)

    def _ready(self) -> None:
        home = pite.Vec2(random.uniform(-500, 500), random.uniform(-250, 150))
        birds = tuple(self.hatch(home) for _ in range(self.size))
        self.add_component(Steering(key=self.name, birds=birds))

    def hatch(self, home: pite.Vec2) -> Bird:
        place = home + (random.gauss(0, 50), random.gauss(0, 50))
        sprite = self.add_child(pite.Sprite2D(texture="res://assets/bird.png", position=place, scale=(2, 2)))
        sprite.filter = "smooth"  # Crisp pixels turn ragged as they rotate.
        return Bird(sprite, place, pite.Vec2.from_angle(random.uniform(0, 6.28)) * 100)
