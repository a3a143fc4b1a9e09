import random

import pite
import progress


class Coin(pite.Area2D):
    """Its mask holds only the player's layer, so whatever touches it is the player."""

    def _on_collision_start(self, other: pite.Node) -> None:
        progress.current.coins += 1
        pite.play("res://assets/pickup.wav", 0.6, pitch=random.uniform(0.95, 1.1))
        pite.spawn("res://scenes/burst.ptscn", self.get_parent(), self.position)
        self.queue_free()
