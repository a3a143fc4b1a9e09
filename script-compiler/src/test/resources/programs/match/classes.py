class Point:
    __match_args__ = ("x", "y")
    def __init__(self, x, y): self.x, self.y = x, y
def where(p):
    match p:
        case Point(0, 0): return "origin"
        case Point(0, y=y): return "y", y
        case Point(z=_): return "never"
        case Point(x=Point(a, _)): return "nested", a
        case Point(): return "somewhere"
        case bool(b) | int(b) | float(b): return "number", b
        case str("hi") | list([_]) | tuple(()) | dict({"k": _}): return "built-in"
for p in (Point(0, 0), Point(0, 2), Point(Point(7, 8), 1), Point(1, 1), True, 2.5, "hi", [1], (), {"k": 1}, "no"): print(where(p))
