from probe import show
from dataclasses import dataclass
@dataclass
class Point:
    x: int
    y: float = 0.5
    def length(self): return self.x + self.y
p = Point(1)
print(p, Point(y=2, x=3), p == Point(1, 0.5), p != Point(2), p == (1, 0.5), p.length(), vars(p), Point.y)
print(Point.__match_args__, Point.__doc__, Point.__hash__, Point.__init__.__qualname__, Point.__init__.__annotations__)
show(Point, lambda: Point(1, 2, 3), lambda: Point(1, z=2), lambda: Point(1, x=1), lambda: p < p, lambda: hash(p))
