import pite

SPEED = 400.0  # pixels a second


class Ship(pite.Sprite2D):
    def _process(self, delta: float) -> None:
        """Runs every frame. `delta` is the time since the last one, in seconds."""
        if pite.action.held("right"):
            self.position.x += SPEED * delta
        if pite.action.held("left"):
            self.position.x -= SPEED * delta
        self.position.x = max(-600, min(600, self.position.x))
