import pite
from scripts.components.aim import Aim
from scripts.components.energy import Energy


class Gun(pite.Component):
    """Fires where its node's Aim points. If the node has Energy, each volley costs some."""

    bullet: str = pite.export("res://scenes/shot.ptscn")
    automatic: bool = pite.export(False)
    seconds: float = pite.export(0.3, min=0.05)
    cost: float = pite.export(0.0, min=0)
    speed: float = pite.export(200.0, min=1)
    damage: int = pite.export(1, min=1)
    shots: int = pite.export(1, min=1)
    spread: float = pite.export(0.14, min=0)

    def _ready(self) -> None:
        self.wait = self.seconds

    def _physics_process(self, delta: float) -> None:
        self.wait -= delta
        aim = self.node.get_component(Aim)
        if aim is None or self.wait > 0:
            return
        wanted = aim.target is not None if self.automatic else pite.action.held("fire")
        energy = self.node.get_component(Energy)
        if wanted and (energy is None or energy.spend(self.cost)):
            self.fire(aim.direction)

    def fire(self, direction: pite.Vec2) -> None:
        self.wait = self.seconds
        pite.play("res://assets/shoot.wav", 0.3, pitch=0.6 if self.automatic else 1.0)
        for shot in range(self.shots):
            heading = direction.rotated((shot - (self.shots - 1) / 2) * self.spread)
            bullet = pite.spawn(self.bullet, self.node.get_parent(), self.node.position + heading * 4)
            bullet.velocity = heading * self.speed
            bullet.damage = self.damage
