"""Makes the world, 16 by 16 cells at a time. Change a number, save, and watch the viewport."""

import pite
from blocks import BLOCKS, EDGES, GROUND, WALL, edge_of

noise = pite.noise

HILL_HEIGHT = 7
TUNNEL_WIDTH = 0.13
CAVERN_SIZE = 0.42  # Lower makes more caverns.
ORE_RARITY = 0.79

# From the top: the depth at which a kind of rock ends, its name, its ore, and what glows on its floors.
STRATA = [
    (5, "dirt", "dirt", "glowcap"),
    (40, "stone", "copper", "glowcap"),
    (100, "slate", "gold", "crystal"),
    (float("inf"), "basalt", "ruby", "crystal"),
]

DAYLIGHT = "#ffffff"
CAMP_TORCHES = [(-2, 4), (8, 4)]


def surface_at(col: int, seed: int) -> int:
    """The row of the grass. It is level around the camp."""
    wildness = pite.clamp((abs(col) - 9) / 14, 0.0, 1.0)
    return round((noise.smooth(col, seed=seed, scale=44, octaves=3) - 0.3) * HILL_HEIGHT * wildness)


def is_cave(col: int, row: int, depth: int, seed: int) -> bool:
    if (col == 3 and row < 6) or (-5 <= col <= 11 and 4 <= row <= 5):
        return True  # The old mine under the camp.
    if depth < 4 or (abs(col) < 13 and row < 7):
        return False
    # Where smooth noise crosses zero, it draws long winding lines.
    if abs(noise.smooth(col, row * 1.6, seed + 1, scale=42, octaves=2)) < TUNNEL_WIDTH:
        return True
    return depth > 12 and noise.smooth(col, row * 1.5, seed + 2, scale=30, octaves=3) > CAVERN_SIZE


def stratum_at(col: int, row: int, depth: int, seed: int) -> tuple[float, str, str, str]:
    wavy_depth = depth + noise.smooth(col, row, seed + 3, scale=9) * 2
    return next(stratum for stratum in STRATA if wavy_depth < stratum[0])


def block_at(col: int, row: int, rock: str, ore: str, under_cave: bool, seed: int) -> str:
    if rock == "dirt":
        return rock
    if rock == "basalt" and under_cave and noise.smooth(col, row, seed + 4, scale=12) > 0.35:
        return "magma"
    vein = noise.smooth(col, row, seed + 5, scale=7)
    return ore if vein > ORE_RARITY else f"{rock}_coal" if vein < -ORE_RARITY - 0.03 else rock


def place(chunk: pite.Chunk, col: int, row: int, name: str) -> None:
    chunk.set_cell(col, row, name, GROUND)
    if light := BLOCKS[name].light:
        chunk.set_light(col, row, light)


def plant_meadow(chunk: pite.Chunk, col: int, row: int, is_level: bool) -> None:
    luck = noise.white(col, row, chunk.seed)
    if luck < 0.35:
        place(chunk, col, row, "flowers" if luck < 0.1 else "tuft")
    if is_level and abs(col) > 12 and col % 4 == 0 and luck > 0.4:
        chunk.set_cell(col, row, "tree" if luck > 0.6 else "bush", WALL)


def generate(chunk: pite.Chunk) -> None:
    """The engine calls this on a worker for each chunk that comes near the camera."""
    seed = chunk.seed
    # Outlines and floors depend on the neighbours, so the shape is worked out a little past the chunk's edges.
    surface = {col: surface_at(col, seed) for col in range(chunk.cols.start - 1, chunk.cols.stop + 2)}
    solid = {
        (col, row)
        for col in range(chunk.cols.start - 1, chunk.cols.stop + 1)
        for row in range(max(surface[col], chunk.rows.start - 1), chunk.rows.stop + 1)
        if not is_cave(col, row, row - surface[col], seed)
    }

    def is_solid(col: int, row: int) -> bool:
        return (col, row) in solid

    for col in chunk.cols:
        for row in chunk.rows:
            depth = row - surface[col]
            if depth < 0:
                chunk.set_light(col, row, DAYLIGHT)
                if depth == -1 and is_solid(col, row + 1):
                    plant_meadow(chunk, col, row, surface[col] == surface[col + 1] == surface[col + 2])
                continue

            _, rock, ore, glower = stratum_at(col, row, depth, seed)
            chunk.set_cell(col, row, f"{rock}_wall", WALL)
            if is_solid(col, row):
                name = "grass" if depth == 0 else block_at(col, row, rock, ore, not is_solid(col, row - 1), seed)
                place(chunk, col, row, name)
                if edge := edge_of(is_solid, col, row):
                    chunk.set_cell(col, row, edge, EDGES)
            elif is_solid(col, row + 1) and (luck := noise.white(col, row, seed)) < 0.2:
                place(chunk, col, row, glower if luck < 0.09 else "pebble")

    for col, row in CAMP_TORCHES:
        place(chunk, col, row, "torch")
