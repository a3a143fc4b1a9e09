import pite


class Puff(pite.Particles2D):
    def _ready(self) -> None:
        self.finished.connect(self.queue_free)
