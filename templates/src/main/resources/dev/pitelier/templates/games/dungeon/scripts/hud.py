import pite
from scripts.hero import Hero


class Hud(pite.CanvasLayer):
    """Its process_mode is "always", so that it can start the game again once that is over and paused."""

    hero: Hero = pite.node("../Actors/Hero")
    health: pite.ProgressBar = pite.child("Health")
    energy: pite.ProgressBar = pite.child("Energy")
    place: pite.Label = pite.child("Place")
    message: pite.Label = pite.child("Message")

    def _process(self, delta: float) -> None:
        self.health.value, self.energy.value = self.hero.supplies()
        if pite.is_paused() and pite.action.pressed("fire"):
            pite.set_paused(False)
            pite.reload_scene()

    def end(self, verdict: str) -> None:
        self.message.text = f"{verdict}\nPress fire to play again"
        pite.set_paused(True)
