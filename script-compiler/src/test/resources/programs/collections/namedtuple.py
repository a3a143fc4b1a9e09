import copy
from collections import namedtuple

from probe import show

Point = namedtuple("Point", "x, y z", defaults=[0])
point = Point(1, y=2)
print(point, point.y, point[2], point._replace(z=5), point._asdict(), Point._make("abc"), Point._fields, Point)
print(point == (1, 2, 0), Point._field_defaults, Point.__doc__, copy.deepcopy(point), "%s %s %s" % point)
show(lambda: Point())
show(lambda: Point(1, 2, 3, 4))
show(lambda: Point(1, 2, w=1))
show(lambda: Point(1, 2, x=1))
show(lambda: setattr(point, "x", 1))
show(lambda: point._replace(w=1))
show(lambda: Point._make([1]))
