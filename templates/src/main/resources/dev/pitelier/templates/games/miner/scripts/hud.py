import pite
from hands import BELT, Hands
from player import Player

FADE_SECONDS = 0.5


class Hud(pite.CanvasLayer):
    player: Player = pite.node("../Player")
    hands: Hands = pite.node("../Player/Hands")
    health: pite.ProgressBar = pite.child("Health")
    progress: pite.ProgressBar = pite.child("Progress")
    treasure: pite.Label = pite.child("Treasure")
    depth: pite.Label = pite.child("Depth")
    deepest: pite.Label = pite.child("Deepest")
    message: pite.Label = pite.child("Message")
    choice: pite.Panel = pite.node("Belt/Choice")
    torches: pite.Label = pite.node("Belt/Torch/Count")
    bricks: pite.Label = pite.node("Belt/Brick/Count")

    message_seconds = 0.0

    def _process(self, delta: float) -> None:
        kit = self.player.kit
        self.health.value = self.player.health
        self.depth.text = f"{max(0, self.player.cell[1] + 1)} m"
        self.deepest.text = f"Deepest: {kit.deepest} m"
        self.torches.text = str(kit.torches)
        self.bricks.text = str(kit.bricks)
        self.choice.position.x = self.get_node(f"Belt/{BELT[self.hands.choice].title()}").position.x

        if goal := kit.next_pickaxe:
            self.progress.value = kit.treasure / goal.treasure
            self.treasure.text = f"Treasure: {kit.treasure} of {goal.treasure}"
        else:
            self.progress.value = 1
            self.treasure.text = f"Treasure: {kit.treasure}"

        self.message_seconds = max(0.0, self.message_seconds - delta)
        self.message.modulate = (255, 255, 255, 255 * min(1.0, self.message_seconds / FADE_SECONDS))

    def say(self, text: str, seconds: float = 4) -> None:
        self.message.text = text
        self.message_seconds = seconds
