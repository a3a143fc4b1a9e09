import pite
from blocks import BLOCKS, EDGES, GROUND, PLANTS, SIDES, WALL, Block, edge_of
from terrain import DAYLIGHT


class Cave(pite.StreamingTileMap2D):
    """The world. The engine loads it around the camera, and saves every change by itself."""

    def name_at(self, col: int, row: int) -> str | None:
        return self.get_cell(col, row, GROUND)

    def block_at(self, col: int, row: int) -> Block | None:
        return BLOCKS.get(self.name_at(col, row) or "")

    def is_solid(self, col: int, row: int) -> bool:
        block = self.block_at(col, row)
        return block is not None and block.solid

    def is_free(self, col: int, row: int) -> bool:
        name = self.name_at(col, row)
        return self.is_loaded(col, row) and (name is None or name in PLANTS)

    def build(self, col: int, row: int, name: str) -> None:
        self.set_cell(col, row, name, GROUND)
        self.relight(col, row)
        self.outline_around(col, row)

    def remove(self, col: int, row: int) -> None:
        if self.is_solid(col, row) and self.name_at(col, row - 1) in PLANTS:
            self.remove(col, row - 1)
        self.erase_cell(col, row, GROUND)
        self.relight(col, row)
        self.outline_around(col, row)

    def relight(self, col: int, row: int) -> None:
        underground = (self.get_cell(col, row, WALL) or "").endswith("_wall")
        block = self.block_at(col, row)
        if not underground and not self.is_solid(col, row):
            self.set_light(col, row, DAYLIGHT)
        else:
            self.set_light(col, row, block.light if block else None)

    def outline_around(self, col: int, row: int) -> None:
        for dx, dy in [(0, 0), *SIDES]:
            if edge := edge_of(self.is_solid, col + dx, row + dy):
                self.set_cell(col + dx, row + dy, edge, EDGES)
            else:
                self.erase_cell(col + dx, row + dy, EDGES)
