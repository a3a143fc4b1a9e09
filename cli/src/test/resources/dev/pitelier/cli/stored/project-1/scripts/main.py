import colorsys

import pite


class Main(pite.Label):
    def _ready(self) -> None:
        print(self.text, self.get_node("/gold_coin").get_custom_property("worth"), self.get_node("Level").get_cell(0, 4))
        print(pite.plugin("tide").level, colorsys.rgb_to_hsv(1.0, 0.0, 0.0))
        print(pite.load("best"))

    def _process(self, delta: float) -> None:
        if pite.action.pressed("jump"):
            pite.play("res://assets/ping.wav")
            pite.save("best", {"name": "Zoë", "at": pite.Vec2(1.5, -2), "runs": [2**70, (None, True)], "seen": {3}})
            print("Jumped")
