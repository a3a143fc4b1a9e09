import pite


class Volume(pite.Slider):
    """Sets how loud the music or the effects are, and remembers it."""

    bus: str = pite.export("music", choices=["music", "effects"])

    def _ready(self) -> None:
        self.value = pite.load(f"volume_{self.bus}", 1.0)
        pite.set_bus_volume(self.bus, self.value)
        self.value_changed.connect(self.on_changed)

    def on_changed(self, value: float) -> None:
        pite.set_bus_volume(self.bus, value)
        pite.save(f"volume_{self.bus}", value)
