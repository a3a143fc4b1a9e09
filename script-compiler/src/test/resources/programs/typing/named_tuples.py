from probe import show
from typing import NamedTuple
class Cell(NamedTuple):
    """A place."""
    row: int
    column: int = 0
    def below(self): return self._replace(row=self.row + 1)
print(Cell(1), Cell(1, 2).below(), Cell._fields, Cell._field_defaults, Cell.__annotations__, Cell.__doc__, Cell.__bases__)
Pair = NamedTuple("Pair", [("a", int), ("b", str)])
print(Pair(1, "x"), Pair(1, "x") == (1, "x"))
def wrong():
    class Bad(NamedTuple):
        a: int = 1
        b: int
show(wrong, Cell)
