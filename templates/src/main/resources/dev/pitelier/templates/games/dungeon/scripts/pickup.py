import pite
from scripts.hero import Hero


class Pickup(pite.Area2D):
    health: int = pite.export(0, min=0)
    energy: float = pite.export(0.0, min=0)

    def _on_collision_start(self, other: pite.Node) -> None:
        if isinstance(other, Hero):
            other.refresh(self.health, self.energy)
            pite.play("res://assets/pickup.wav", 0.6)
            self.queue_free()
