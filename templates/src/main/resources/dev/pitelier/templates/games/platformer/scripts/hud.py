import pite
import progress
from player import Player


class Hud(pite.CanvasLayer):
    """The numbers and the pause menu. Its process_mode is "always", so it runs while the game is paused."""

    player: Player = pite.node("../Player")
    health: pite.ProgressBar = pite.child("Health")
    coins: pite.Label = pite.child("Coins")
    time: pite.Label = pite.child("Time")
    menu: pite.Panel = pite.child("Pause")

    def _ready(self) -> None:
        self.get_node("Pause/Menu/Resume").pressed.connect(lambda: self.pause(False))
        self.get_node("Pause/Menu/GiveUp").pressed.connect(self.give_up)

    def _process(self, delta: float) -> None:
        if pite.action.pressed("pause"):
            self.pause(not pite.is_paused())
        self.health.value = self.player.health
        self.coins.text = f"Coins: {progress.current.coins}"
        self.time.text = f"{progress.current.seconds:.1f}"

    def pause(self, paused: bool) -> None:
        pite.set_paused(paused)
        self.menu.visible = paused

    def give_up(self) -> None:
        self.pause(False)
        pite.change_scene("res://scenes/title.ptscn")
