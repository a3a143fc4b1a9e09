import pite


class Flag(pite.Area2D):
    reached = pite.signal()

    def _on_collision_start(self, other: pite.Node) -> None:
        self.reached.emit()
