import math

import pite
from blocks import BLOCKS, Block
from cave import Cave
from player import Player

BELT = ["torch", "ladder", "brick"]
REACH = 52.0
SWING_SECONDS = 0.24


class Hands(pite.Node2D):
    """Digs and builds: under the mouse or a finger, or else where the keys or the stick point."""

    earned_pickaxe = pite.signal(str)
    ran_out = pite.signal(str)

    player: Player = pite.node("..")
    cave: Cave = pite.node("../../Cave")
    cracks: pite.Sprite2D = pite.node("../../Cracks")
    pickaxe: pite.Sprite2D = pite.child("Pickaxe")

    def _ready(self) -> None:
        self.choice = 0
        self.target = (0, 0)
        self.progress = 0.0
        self.swing = 0.0
        self.uses_mouse = False
        self.last_mouse = pite.mouse()

    def _process(self, delta: float) -> None:
        self.choose()
        target = self.aim()
        block = self.cave.block_at(*target)
        digs = pite.action.held("dig") or pite.held.mouse_left
        if target != self.target or not digs:
            self.target = target
            self.progress = 0.0
        if digs and block:
            self.dig(block, delta)
        else:
            self.swing = 0.0
        if pite.action.pressed("build") or pite.pressed.mouse_right:
            self.build(BELT[self.choice])
        self.show_work()

    def _draw(self, canvas: pite.Canvas2D) -> None:
        middle = self.cave.map_to_world(*self.target) - self.global_position
        for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            corner = middle + (dx * 8, dy * 8)
            canvas.draw_rect(corner - (dx * 2, dy * 0.5), (4, 1), "#ffffffb0")
            canvas.draw_rect(corner - (dx * 0.5, dy * 2.5), (1, 3), "#ffffffb0")

    def choose(self) -> None:
        step = int(pite.action.pressed("swap")) + pite.clamp(round(pite.wheel().y), -1, 1)
        for slot, pressed in enumerate((pite.pressed.one, pite.pressed.two, pite.pressed.three)):
            if pressed:
                step = slot - self.choice
        if step:
            self.choice = (self.choice + step) % len(BELT)
            pite.play("res://assets/click.wav", 0.5)

    def aim(self) -> tuple[int, int]:
        if pite.action.held("dig") or pite.action.pressed("build"):
            self.uses_mouse = False
        elif pite.mouse() != self.last_mouse or pite.held.mouse_left or pite.pressed.mouse_right:
            self.uses_mouse = True
        self.last_mouse = pite.mouse()
        if self.uses_mouse:
            offset = pite.screen_to_world(pite.mouse()) - self.player.position
            return self.cave.world_to_map(self.player.position + offset * (REACH / max(REACH, offset.length())))

        col, row = self.player.cell
        across = round(pite.action.axis("left", "right"))
        down = round(pite.action.axis("up", "down"))
        return (col + across, row + down) if down else (col + self.player.facing, row)

    def dig(self, block: Block, delta: float) -> None:
        col, row = self.player.cell
        if self.target == (col, row + 1):
            self.player.line_up(delta)
        elif self.target[0] != col:
            self.player.facing = 1 if self.target[0] > col else -1

        self.swing -= delta
        if self.swing <= 0:
            self.swing = SWING_SECONDS
            pite.play("res://assets/pick.wav", 0.35, pitch=0.9 + pite.noise.white(pite.frame()) * 0.25)
        self.progress += delta * self.player.kit.pickaxe.speed / block.seconds
        if self.progress >= 1:
            self.progress = 0.0
            self.cave.remove(*self.target)
            self.collect(block)

    def collect(self, block: Block) -> None:
        kit = self.player.kit
        pickaxe = kit.pickaxe
        kit.bricks += block.bricks
        kit.torches += block.torches
        kit.treasure += block.treasure
        rubble = pite.spawn("res://scenes/rubble.ptscn", position=self.cave.map_to_world(*self.target))
        rubble.modulate = block.color
        pite.play("res://assets/pickup.wav" if block.treasure or block.torches else "res://assets/crumble.wav", 0.5)
        if kit.pickaxe != pickaxe:
            pite.play("res://assets/win.wav")
            self.earned_pickaxe.emit(kit.pickaxe.name)

    def build(self, name: str) -> None:
        kit, block = self.player.kit, BLOCKS[name]
        # In a tight tunnel, a torch or a ladder goes where the miner stands.
        cell = self.target if block.solid or self.cave.is_free(*self.target) else self.player.cell
        gap = self.cave.map_to_world(*cell) - self.player.position - (0, 1)
        if not self.cave.is_free(*cell) or (block.solid and abs(gap.x) < 12 and abs(gap.y) < 14):
            return
        if kit.torches < block.torches or kit.bricks < block.bricks:
            self.ran_out.emit(name)
            return
        kit.torches -= block.torches
        kit.bricks -= block.bricks
        self.cave.build(*cell, name)
        pite.play("res://assets/place.wav", 0.6)

    def show_work(self) -> None:
        self.cracks.visible = self.progress > 0
        self.cracks.position = self.cave.map_to_world(*self.target)
        self.cracks.frame = f"crack_{1 + int(self.progress * 3)}"
        facing = self.player.facing
        self.pickaxe.modulate = self.player.kit.pickaxe.color
        self.pickaxe.scale.x = abs(self.pickaxe.scale.x) * facing
        self.pickaxe.position.x = 3 * facing
        self.pickaxe.rotation = facing * (0.3 + math.sin(self.swing / SWING_SECONDS * math.tau))
