import pite


class Rubble(pite.Particles2D):
    def _ready(self) -> None:
        self.finished.connect(self.queue_free)
