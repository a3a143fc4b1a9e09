import pite
from player import Player


class Gem(pite.Area2D):
    collected = pite.signal()

    picture: pite.AnimatedSprite2D = pite.child("Picture")
    shape: pite.CollisionShape2D = pite.child("Shape")
    sparkle: pite.Particles2D = pite.child("Sparkle")

    def _on_collision_start(self, other: pite.Node) -> None:
        if isinstance(other, Player):
            pite.play("res://assets/pickup.wav")
            self.collected.emit()
            self.picture.visible = False
            self.shape.disabled = True
            self.sparkle.restart()
            self.sparkle.finished.connect(self.queue_free)
