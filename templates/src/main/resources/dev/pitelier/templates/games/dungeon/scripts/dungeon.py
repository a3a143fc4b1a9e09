import random

import pite
from scripts.hero import Hero
from scripts.hud import Hud

LEVELS = 3
ROOMS_IN_A_LEVEL = 3
GATE = (16, 5)
ENTRANCE = (32, 88)

# Each level adds one more kind.
ENEMIES = ["res://scenes/slime.ptscn", "res://scenes/bat.ptscn", "res://scenes/ghost.ptscn"]
TINTS = ["#ffffff", "#b8f0d0", "#ffc0c0"]

# Pillars stand on these cells and enemies start between them, so no room is ever blocked.
PILLAR_CELLS = [(column, row) for column in (5, 8, 11) for row in (3, 7)]
ENEMY_CELLS = [(column, row) for column in (10, 13, 14) for row in (2, 4, 6, 8)]


class Dungeon(pite.Node2D):
    """Builds each room in the one map, and decides when it is cleared."""

    tiles: pite.TileMap2D = pite.child("Map")
    actors: pite.Node2D = pite.child("Actors")
    exit: pite.Area2D = pite.child("Exit")
    hero: Hero = pite.child("Actors/Hero")
    hud: Hud = pite.child("Hud")

    def _ready(self) -> None:
        pite.play_music("res://assets/crypt.ogg", 0.4)
        self.rooms_done = 0
        self.exit.body_entered.connect(lambda body: self.enter_room())
        self.enter_room()
        self.hud.message.text = "Hold Space to fire"

    def _process(self, delta: float) -> None:
        if self.hero.health.points == 0:
            self.hud.end("The dungeon wins this time")
        elif self.fighting and not pite.nodes_in_group("enemies"):
            self.clear_room()

    def enter_room(self) -> None:
        level, room = divmod(self.rooms_done, ROOMS_IN_A_LEVEL)
        self.fighting = True
        self.hud.place.text = f"Room {level + 1}-{room + 1}"
        self.hud.message.text = ""
        self.hero.position = ENTRANCE
        self.hero.reset_interpolation()
        self.hero.get_node("Camera").reset_smoothing()
        for leftover in pite.nodes_in_group("clutter"):
            leftover.queue_free()

        self.tiles.modulate = TINTS[level]
        self.tiles.set_cell(*GATE, "gate", "Walls")
        for cell in PILLAR_CELLS:
            if random.random() < 0.5:
                self.tiles.set_cell(*cell, "pillar", "Walls")
            else:
                self.tiles.erase_cell(*cell, "Walls")

        if self.rooms_done == LEVELS * ROOMS_IN_A_LEVEL - 1:
            pite.spawn("res://scenes/king.ptscn", self.actors, self.tiles.map_to_world(13, 5))
        else:
            for cell in random.sample(ENEMY_CELLS, 3 + level + room):
                pite.spawn(random.choice(ENEMIES[: level + 1]), self.actors, self.tiles.map_to_world(*cell))

    def clear_room(self) -> None:
        self.fighting = False
        self.rooms_done += 1
        pite.play("res://assets/win.wav", 0.6)
        if self.rooms_done == LEVELS * ROOMS_IN_A_LEVEL:
            self.hud.end("The slime king is beaten!")
            return
        self.hud.message.text = "Open the chest"
        chest = pite.spawn("res://scenes/chest.ptscn", self.actors, self.tiles.map_to_world(8, 5))
        chest.opened.connect(self.open_gate)

    def open_gate(self, reward: str) -> None:
        self.hud.message.text = reward
        self.tiles.erase_cell(*GATE, "Walls")
