"""What the world is made of. Both the generator and the game read this."""

from collections.abc import Callable
from typing import NamedTuple

WALL, GROUND, EDGES = range(3)
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Block(NamedTuple):
    seconds: float  # To dig it with the first pickaxe.
    color: str  # Of its rubble.
    solid: bool = True
    bricks: int = 0
    torches: int = 0
    treasure: int = 0
    light: str | None = None


# By the name of a frame or animation of tiles.ptatlas. A solid one is also among the solid_frames of cave.ptmap.
BLOCKS = {
    "grass": Block(0.3, "#7ed653", bricks=1),
    "dirt": Block(0.3, "#a8683f", bricks=1),
    "stone": Block(0.6, "#8b90ab", bricks=1),
    "slate": Block(1.4, "#566f96", bricks=1),
    "basalt": Block(2.8, "#6b4763", bricks=1),
    "stone_coal": Block(0.7, "#332c47", torches=1),
    "slate_coal": Block(1.5, "#332c47", torches=2),
    "basalt_coal": Block(3.0, "#332c47", torches=3),
    "copper": Block(0.9, "#f58f3d", treasure=2),
    "gold": Block(1.8, "#ffd84a", treasure=6, light="#403410"),
    "ruby": Block(3.4, "#ff4866", treasure=20, light="#701828"),
    "magma": Block(4.0, "#f07332", light="#ff9858"),
    "brick": Block(0.3, "#c8684e", bricks=1),
    "torch": Block(0.15, "#ffa93a", solid=False, torches=1, light="#dcac70"),
    "ladder": Block(0.3, "#d19456", solid=False),
    "crystal": Block(0.8, "#6fe6f5", solid=False, treasure=8, light="#70c8ff"),
    "glowcap": Block(0.15, "#8ff58a", solid=False, light="#58c090"),
    "tuft": Block(0.1, "#7ed653", solid=False),
    "flowers": Block(0.1, "#f2515f", solid=False),
    "pebble": Block(0.1, "#8b90ab", solid=False, bricks=1),
}

# These fall when the block under them goes, and may be built over.
PLANTS = {"glowcap", "tuft", "flowers", "pebble"}


def edge_of(is_solid: Callable[[int, int], bool], col: int, row: int) -> str | None:
    """The frame that outlines a block's open sides. Its number has a bit for each."""
    if not is_solid(col, row):
        return None
    sides = sum(1 << bit for bit, (dx, dy) in enumerate(SIDES) if not is_solid(col + dx, row + dy))
    return f"edge_{sides}" if sides else None
