import pite
from player import Player


class Slime(pite.Area2D):
    """Crawls to and fro around the place where it starts."""

    reach: float = pite.export(32.0, min=0)
    speed: float = pite.export(24.0, min=0)

    def _ready(self) -> None:
        self.home = self.position.x
        self.direction = 1

    def _physics_process(self, delta: float) -> None:
        self.position.x += self.direction * self.speed * delta
        if (self.position.x - self.home) * self.direction > self.reach:
            self.direction = -self.direction

    def _on_collision_start(self, other: pite.Node) -> None:
        if isinstance(other, Player):
            other.hurt()
