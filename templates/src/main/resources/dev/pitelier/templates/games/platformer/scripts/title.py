import pite
import progress


class Title(pite.Node2D):
    play: pite.Button = pite.child("Screen/Panel/Menu/Play")
    best: pite.Label = pite.child("Screen/Panel/Menu/Best")

    def _ready(self) -> None:
        pite.play_music("res://assets/day.ogg", 0.5)
        self.play.pressed.connect(self.start)
        seconds = progress.best_time()
        if seconds is not None:
            self.best.text = f"Best time: {seconds:.1f} s"

    def start(self) -> None:
        pite.play("res://assets/click.wav")
        progress.current.restart()
        pite.change_scene("res://scenes/meadow.ptscn")
