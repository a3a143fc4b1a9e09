import pite
from scripts.components.health import Health


class Bullet(pite.Area2D):
    """The gun sets these two. Its collision mask decides whom it can hit."""

    velocity = pite.Vec2()
    damage = 1

    def _ready(self) -> None:
        pite.after(5.0, self.queue_free)  # in case it leaves by the open gate

    def _physics_process(self, delta: float) -> None:
        self.position += self.velocity * delta

    def _on_collision_start(self, other: pite.Node) -> None:
        if not self.is_queued_for_deletion():
            self.queue_free()
            if health := other.get_component(Health):
                health.hurt(self.damage)
