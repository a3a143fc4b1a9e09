import pite

SPEED = 400.0  # pixels a second


class Player(pite.Sprite2D):
    def _process(self, delta: float) -> None:
        """Runs every frame. `delta` is the time since the last one, in seconds."""
        direction = pite.action.vector("left", "right", "up", "down")
        self.position += direction * SPEED * delta
