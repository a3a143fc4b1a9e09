import math
import random

import pite
from scripts.components.aim import Aim


class Chase(pite.Component):
    """Moves toward what its node's Aim sees, and wanders when that is nothing."""

    speed: float = pite.export(30.0, min=0)
    distance: float = pite.export(0.0, min=0)

    def _ready(self) -> None:
        self.node.up_direction = (0, 0)
        self.heading = random.uniform(0, math.tau)

    def _physics_process(self, delta: float) -> None:
        aim = self.node.get_component(Aim)
        if aim is None or aim.target is None:
            if self.node.is_on_wall:
                self.heading = random.uniform(0, math.tau)
            direction = pite.Vec2.from_angle(self.heading)
        elif self.node.position.distance_to(aim.target.position) > self.distance:
            direction = aim.direction
        else:
            direction = aim.direction.rotated(math.pi / 2)
        self.node.velocity = direction * self.speed
        self.node.move_and_slide()
