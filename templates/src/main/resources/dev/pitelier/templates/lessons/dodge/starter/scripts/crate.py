import pite

SPEED = 300.0  # pixels a second


class Crate(pite.Sprite2D):
    def _process(self, delta: float) -> None:
        """Runs every frame."""
        # Step 2 goes here.
