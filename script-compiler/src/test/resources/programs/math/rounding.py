import math

from probe import show

class Cell:
    def __floor__(self):
        return "floor"

    def __float__(self):
        return 2.5

for value in (2.5, -2.5, -0.2, 7, True, 1e20, 10**30, math.inf, math.nan, Cell(), "1"):
    show(lambda: math.floor(value))
    show(lambda: math.ceil(value))
    show(lambda: math.trunc(value))
