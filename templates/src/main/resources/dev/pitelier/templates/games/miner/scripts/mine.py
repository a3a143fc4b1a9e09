import random

import pite
from cave import Cave
from hands import Hands
from hud import Hud
from player import Player

MAX_BATS = 3
BAT_DEPTH = 12
WELCOME = """Dig for treasure, to earn a better pickaxe.
Left click or J digs. Right click or K builds.
Q swaps what you build. H returns to camp."""
REFILLS = {"torch": "No torches left. Dig coal for more.", "brick": "No bricks left. Dig rock for more."}


class Mine(pite.Node2D):
    cave: Cave = pite.child("Cave")
    player: Player = pite.child("Player")
    hands: Hands = pite.node("Player/Hands")
    hud: Hud = pite.child("Hud")

    def _ready(self) -> None:
        pite.play_music("res://assets/deep.ogg", 0.25)
        self.hud.say(WELCOME, 14)
        self.player.fainted.connect(lambda: self.hud.say("You wake up in camp. Torches keep the bats away."))
        self.hands.earned_pickaxe.connect(lambda name: self.hud.say(f"You have earned the {name} pickaxe!"))
        self.hands.ran_out.connect(lambda name: self.hud.say(REFILLS[name]))
        self.get_node("BatTimer").timeout.connect(self.try_bat)
        self.get_node("SaveTimer").timeout.connect(self.save)

    def _process(self, delta: float) -> None:
        self.player.kit.deepest = max(self.player.kit.deepest, self.player.cell[1] + 1)
        if pite.action.pressed("camp"):
            self.player.go_to_camp()

    def try_bat(self) -> None:
        """Bats come out of dark, open places."""
        col, row = self.player.cell
        col += random.choice((-1, 1)) * random.randint(7, 13)
        row += random.randint(-5, 5)
        is_lair = row > BAT_DEPTH and self.cave.is_free(col, row) and self.cave.get_light(col, row) < 0.1
        if is_lair and len(pite.nodes_in_group("bats")) < MAX_BATS:
            pite.spawn("res://scenes/bat.ptscn", position=self.cave.map_to_world(col, row))

    def save(self) -> None:
        """Saves the kit and the world together, so that what was dug is never both in the wall and in the bag."""
        self.player.kit.place = (self.player.position.x, self.player.position.y)
        self.player.kit.save()
        self.cave.save()
