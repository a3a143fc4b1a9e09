from enum import CONFORM, EJECT, Flag, IntFlag
class Layer(IntFlag):
    WALL = 1
    HERO = 4
print(repr(Layer.WALL | 4), repr(Layer.WALL | 8), repr(Layer(8)), Layer.HERO + 1, Layer.HERO, repr(~Layer.WALL), repr(2 | Layer.HERO))
class Tidy(Flag, boundary=CONFORM): A = 1
class Loose(IntFlag, boundary=EJECT): A = 1
print(Tidy(3), repr(Loose(3)), Layer)
