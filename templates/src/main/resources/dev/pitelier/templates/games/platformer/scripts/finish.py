import pite
import progress


class Finish(pite.Node2D):
    result: pite.Label = pite.child("Screen/Panel/Menu/Result")
    again: pite.Button = pite.child("Screen/Panel/Menu/Again")

    def _ready(self) -> None:
        run = progress.current
        verdict = "A new best time!" if progress.record_time() else f"Your best is {progress.best_time():.1f} s"
        self.result.text = f"{run.seconds:.1f} s and {run.coins} coins\n{verdict}"
        self.again.pressed.connect(lambda: pite.change_scene("res://scenes/title.ptscn"))
