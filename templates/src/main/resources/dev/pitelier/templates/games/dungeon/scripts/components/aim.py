import pite

WALLS = 1  # a collision layer


class Aim(pite.Component):
    """Picks the nearest node of a group that no wall hides."""

    group: str = pite.export("enemies")
    reach: float = pite.export(130.0, min=0)

    def _ready(self) -> None:
        self.target: pite.Node2D | None = None
        self.direction = pite.Vec2(1, 0)

    def _physics_process(self, delta: float) -> None:
        here = self.node.position
        in_sight = [other for other in pite.nodes_in_group(self.group) if self.can_see(other)]
        self.target = min(in_sight, key=lambda other: here.distance_to(other.position), default=None)
        if self.target is not None:
            self.direction = here.direction_to(self.target.position)

    def can_see(self, other: pite.Node2D) -> bool:
        here = self.node.position
        return here.distance_to(other.position) <= self.reach and pite.raycast(here, other.position, WALLS) is None
