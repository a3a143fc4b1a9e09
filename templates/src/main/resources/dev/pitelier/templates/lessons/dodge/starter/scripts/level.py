import random

import pite

GAP = 0.5  # seconds between crates
REACH = 60.0  # how near a crate must come to hit, in pixels


class Level(pite.Node2D):
    ship: pite.Sprite2D = pite.child("Ship")
    lives_label: pite.Label = pite.child("Lives")
    message: pite.Label = pite.child("Message")

    def _ready(self) -> None:
        self.lives = 3
        self.waited = 0.0

    def _process(self, delta: float) -> None:
        # Steps 4 and 5 go here.
        self.drop_crates(delta)
        self.check_hits()

    def drop_crates(self, delta: float) -> None:
        """Drops a crate every GAP seconds."""
        # Step 1 goes here.

    def check_hits(self) -> None:
        """Takes a life for each crate that touches the ship."""
        # Step 3 goes here.

    def drop_one(self) -> None:
        crate = pite.instantiate("res://scenes/crate.ptscn")
        crate.position = (random.uniform(-600, 600), -330)
        self.add_child(crate)
