import pite


class Sky(pite.Node2D):
    """Tells each flock's worker where the hawk is: a worker can read no node but its own."""

    hawk: pite.Sprite2D = pite.child("Hawk")

    def _physics_process(self, delta: float) -> None:
        for flock in pite.nodes_in_group("flocks"):
            pite.proxy(flock.name).set(hawk=self.hawk.position)
