import pite
import progress
from flag import Flag
from player import Player


class Level(pite.Node2D):
    next_scene: str = pite.export("res://scenes/finish.ptscn")
    music: str = pite.export("res://assets/day.ogg")

    player: Player = pite.child("Player")
    flag: Flag = pite.child("Flag")

    def _ready(self) -> None:
        pite.play_music(self.music, 0.5)
        self.coins_at_start = progress.current.coins
        self.finished = False
        self.player.fainted.connect(self.try_again)
        self.flag.reached.connect(self.finish, once=True)

    def _process(self, delta: float) -> None:
        if not self.finished:
            progress.current.seconds += delta

    async def try_again(self) -> None:
        await pite.wait(0.8)
        progress.current.coins = self.coins_at_start
        pite.reload_scene()

    async def finish(self) -> None:
        self.finished = True
        self.player.in_control = False
        pite.play("res://assets/win.wav")
        await pite.wait(1.2)
        pite.change_scene(self.next_scene)
