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
        if self.lives <= 0:
            self.message.text = "Game over. Press R"
            if pite.action.pressed("restart"):
                pite.reload_scene()
            return
        self.drop_crates(delta)
        self.check_hits()

    def drop_crates(self, delta: float) -> None:
        """Drops a crate every GAP seconds."""
        self.waited += delta
        if self.waited > GAP:
            self.waited = 0.0
            self.drop_one()

    def check_hits(self) -> None:
        """Takes a life for each crate that touches the ship."""
        for crate in pite.nodes_in_group("crates"):
            if self.ship.position.distance_to(crate.position) < REACH:
                crate.queue_free()
                self.lives -= 1
        self.lives_label.text = f"Lives: {self.lives}"

    def drop_one(self) -> None:
        crate = pite.instantiate("res://scenes/crate.ptscn")
        crate.position = (random.uniform(-600, 600), -330)
        self.add_child(crate)
