import pite
from scripts.components.aim import Aim


class Walk(pite.Component):
    """Lets the player steer a CharacterBody2D. With nothing in sight, it aims where it walks."""

    speed: float = pite.export(75.0, min=0)

    def _ready(self) -> None:
        self.node.up_direction = (0, 0)  # seen from above, so nothing is a floor

    def _physics_process(self, delta: float) -> None:
        direction = pite.action.vector("left", "right", "up", "down")
        self.node.velocity = direction * self.speed
        self.node.move_and_slide()
        aim = self.node.get_component(Aim)
        if aim is not None and aim.target is None and direction.length() > 0:
            aim.direction = direction.normalized()
