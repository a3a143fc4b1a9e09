from probe import show
class Point:
    __match_args__ = ("x",)
    x = 1
class Listed: __match_args__ = ["x"]
class Numbered: __match_args__ = (1,)
def one(value, cls):
    match value:
        case cls(_): return "fits"
def two(value, cls):
    match value:
        case cls(_, _): return "fits"
def repeated():
    match Point():
        case Point(1, x=1): pass
show(lambda: one(1, len), lambda: two(Point(), Point), lambda: one(object(), object), lambda: two(1, int))
show(lambda: one(Listed(), Listed), lambda: one(Numbered(), Numbered), repeated)
