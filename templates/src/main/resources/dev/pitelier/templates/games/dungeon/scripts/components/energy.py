import pite


class Energy(pite.Component):
    """What guns run on. It trickles back, so that nobody is ever left with nothing."""

    maximum: float = pite.export(100.0, min=1)
    trickle: float = pite.export(2.5, min=0)

    def _ready(self) -> None:
        self.charge = self.maximum

    def _physics_process(self, delta: float) -> None:
        self.add(self.trickle * delta)

    def add(self, amount: float) -> None:
        self.charge = min(self.maximum, self.charge + amount)

    def spend(self, amount: float) -> bool:
        if amount > self.charge:
            return False
        self.charge -= amount
        return True
