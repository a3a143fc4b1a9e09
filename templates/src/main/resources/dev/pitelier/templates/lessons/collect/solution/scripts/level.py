import pite

REACH = 60.0  # how near the ship must come, in pixels


class Level(pite.Node2D):
    ship: pite.Sprite2D = pite.child("Ship")
    score_label: pite.Label = pite.child("Score")
    message: pite.Label = pite.child("Message")

    def _ready(self) -> None:
        """Runs once, when the game starts."""
        self.score = 0

    def _process(self, delta: float) -> None:
        """Runs every frame."""
        stars = pite.nodes_in_group("stars")
        for star in stars:
            if self.ship.position.distance_to(star.position) < REACH:
                star.queue_free()
                self.score += 1
        self.score_label.text = f"Stars: {self.score}"
        if len(stars) == 0:
            self.message.text = "You win!"
