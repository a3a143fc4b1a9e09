import pite
from scripts.components.health import Health

HERO = 2  # a collision layer


class Sting(pite.Component):
    """Hurts the hero on touch."""

    reach: float = pite.export(5.0, min=1)

    def _physics_process(self, delta: float) -> None:
        for victim in pite.query_circle(self.node.position, self.reach, HERO):
            if health := victim.get_component(Health):
                health.hurt(1)
