import math

import pite
from player import Player


class Enemy(pite.Area2D):
    """Sways around the place where it starts. Landing on it wins; walking into it hurts."""

    sway: pite.Vec2 = pite.export(pite.Vec2(26, 0))
    seconds: float = pite.export(5.0, min=0.1)

    def _ready(self) -> None:
        self.home = self.position.copy()
        self.age = 0.0

    def _physics_process(self, delta: float) -> None:
        self.age += delta
        self.position = self.home + self.sway * math.sin(self.age / self.seconds * math.tau)

    def _on_collision_stay(self, other: pite.Node) -> None:
        if not isinstance(other, Player) or self.is_queued_for_deletion():
            return
        if other.velocity.y > 0 and other.position.y < self.position.y:
            other.bounce()
            pite.play("res://assets/bounce.wav")
            pite.spawn("res://scenes/burst.ptscn", self.get_parent(), self.position)
            self.queue_free()
        else:
            other.hurt()
