import pite

SPEED = 300.0  # pixels a second


class Crate(pite.Sprite2D):
    def _process(self, delta: float) -> None:
        """Runs every frame."""
        self.position.y += SPEED * delta
        if self.position.y > 400:
            self.queue_free()
