from probe import show

class Point:
    __slots__ = ("x", "__hidden")
    def hide(self):
        self.__hidden = 2
        return self._Point__hidden
point = Point()
show(lambda: point.x, lambda: setattr(point, "x", 1.5), lambda: point.x, point.hide, lambda: setattr(point, "y", 1), lambda: point.__dict__, lambda: Point.x)
del point.x
show(lambda: point.x, lambda: type("Bad", (), {"__slots__": "a", "a": 1}))
