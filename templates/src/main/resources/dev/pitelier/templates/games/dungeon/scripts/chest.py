import random

import pite
from scripts.hero import Hero


def faster_gun(hero: Hero) -> str:
    hero.gun.seconds *= 0.75
    return "Faster gun!"


def extra_barrel(hero: Hero) -> str:
    hero.gun.shots += 1
    hero.gun.cost += 0.5
    return "An extra barrel!"


def heavy_shots(hero: Hero) -> str:
    hero.gun.damage += 1
    hero.gun.cost += 0.5
    return "Heavier shots!"


def bigger_heart(hero: Hero) -> str:
    hero.health.maximum += 1
    hero.health.heal(3)
    return "More health!"


def better_battery(hero: Hero) -> str:
    hero.energy.trickle += 2
    hero.energy.add(hero.energy.maximum)
    return "Quicker recharge!"


def light_boots(hero: Hero) -> str:
    hero.walk.speed += 12
    return "Lighter boots!"


REWARDS = [faster_gun, extra_barrel, heavy_shots, bigger_heart, better_battery, light_boots]


class Chest(pite.Area2D):
    opened = pite.signal(str)

    def _on_collision_start(self, other: pite.Node) -> None:
        if isinstance(other, Hero):
            pite.play("res://assets/bounce.wav")
            pite.spawn("res://scenes/puff.ptscn", self.get_parent(), self.position)
            self.opened.emit(random.choice(REWARDS)(other))
            self.queue_free()
