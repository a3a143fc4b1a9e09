import pite

SPEED = 400.0  # pixels a second


class Ship(pite.Sprite2D):
    def _process(self, delta: float) -> None:
        """Runs every frame. `delta` is the time since the last one, in seconds."""
        # Write your code here.
