import pite
from scripts.components.aim import Aim
from scripts.components.energy import Energy
from scripts.components.gun import Gun
from scripts.components.health import Health
from scripts.components.walk import Walk


class Hero(pite.CharacterBody2D):
    """Its components do the work. This script names them, and shows what they are doing."""

    picture: pite.AnimatedSprite2D = pite.child("Picture")
    barrel: pite.Sprite2D = pite.child("Barrel")

    def _ready(self) -> None:
        self.health = self.part(Health)
        self.energy = self.part(Energy)
        self.walk = self.part(Walk)
        self.aim = self.part(Aim)
        self.gun = self.part(Gun)

    def _process(self, delta: float) -> None:
        self.picture.switch_to("run" if self.velocity.length() > 1 else "idle")
        self.picture.flip_h = self.barrel.flip_v = self.aim.direction.x < 0
        self.barrel.rotation = self.aim.direction.angle()

    def part[T: pite.Component](self, kind: type[T]) -> T:
        component = self.get_component(kind)
        assert component is not None, f"the hero needs a {kind.__name__} component"
        return component

    def refresh(self, health: int, energy: float) -> None:
        self.health.heal(health)
        self.energy.add(energy)

    def supplies(self) -> tuple[float, float]:
        """Health and energy, each from 0 to 1."""
        return self.health.points / self.health.maximum, self.energy.charge / self.energy.maximum
