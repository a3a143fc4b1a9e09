import math

import pite
from cave import Cave
from player import Player

# Light from the world that is brighter than this scares a bat away. The lamp on a helmet does not.
TOO_BRIGHT = 0.4
GONE_DISTANCE = 360.0


class Bat(pite.AnimatedSprite2D):
    speed: float = pite.export(38.0, min=0)

    player: Player = pite.node("/player")
    cave: Cave = pite.node("/cave")

    def _ready(self) -> None:
        self.add_to_group("bats")
        self.is_fleeing = False

    def _physics_process(self, delta: float) -> None:
        to_player = self.player.position - self.position
        if self.cave.get_light(*self.cave.world_to_map(self.position)) > TOO_BRIGHT:
            self.is_fleeing = True
        elif not self.is_fleeing and to_player.length() < 10:
            self.is_fleeing = True
            self.player.hurt()

        flutter = math.sin(pite.time() * 5) * 26
        self.position += (to_player.normalized() * self.speed * (-3 if self.is_fleeing else 1) + (0, flutter)) * delta
        if to_player.length() > GONE_DISTANCE:
            self.queue_free()
