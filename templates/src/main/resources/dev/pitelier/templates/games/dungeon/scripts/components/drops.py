import random

import pite
from scripts.components.health import Health


class Drops(pite.Component):
    """When its node's Health runs out, the node goes in a puff, and may leave something behind."""

    heart_chance: float = pite.export(0.12, min=0, max=1)
    energy_chance: float = pite.export(0.45, min=0, max=1)

    def _ready(self) -> None:
        if health := self.node.get_component(Health):
            health.emptied.connect(self.burst)

    def burst(self) -> None:
        pite.play("res://assets/explosion.wav", 0.3)
        self.leave("res://scenes/puff.ptscn")
        luck = random.random()
        if luck < self.heart_chance:
            self.leave("res://scenes/heart.ptscn")
        elif luck < self.heart_chance + self.energy_chance:
            self.leave("res://scenes/energy.ptscn")
        self.node.queue_free()

    def leave(self, scene: str) -> None:
        pite.spawn(scene, self.node.get_parent(), self.node.position)
