import pite


class Health(pite.Component):
    maximum: int = pite.export(3, min=1)
    safe_seconds: float = pite.export(0.0, min=0)

    emptied = pite.signal()

    def _ready(self) -> None:
        self.points = self.maximum
        self.safe_until = 0.0

    def hurt(self, damage: int) -> None:
        if self.points == 0 or pite.time() < self.safe_until:
            return
        self.safe_until = pite.time() + self.safe_seconds
        self.points = max(0, self.points - damage)
        pite.play("res://assets/hurt.wav", 0.6 if self.safe_seconds else 0.2)
        pite.tween().property(self.node, "modulate", "#ffffff", 0.3).from_("#ff4040")
        if self.points == 0:
            self.emptied.emit()

    def heal(self, points: int) -> None:
        self.points = min(self.maximum, self.points + points)
