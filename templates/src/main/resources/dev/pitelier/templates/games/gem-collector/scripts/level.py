import pite


class Level(pite.Node2D):
    """Keeps the score. Add a gem to the scene, and it counts that one too."""

    score: pite.Label = pite.child("Hud/Score")
    message: pite.Label = pite.child("Hud/Message")

    def _ready(self) -> None:
        gems = pite.nodes_in_group("gems")
        for gem in gems:
            gem.collected.connect(self.on_gem_collected)
        self.total = len(gems)
        self.found = 0
        self.show_score()

    def _process(self, delta: float) -> None:
        if pite.action.pressed("restart"):
            pite.reload_scene()

    def on_gem_collected(self) -> None:
        self.found += 1
        self.show_score()
        if self.found == self.total:
            pite.play("res://assets/win.wav")
            self.message.text = "You found them all!\nPress R to play again"

    def show_score(self) -> None:
        self.score.text = f"Gems: {self.found} / {self.total}"
