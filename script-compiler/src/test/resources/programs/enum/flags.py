from probe import show
from enum import Flag, auto
class Can(Flag):
    WALK = auto()
    SWIM = auto()
    FLY = auto()
    AMPHIBIOUS = WALK | SWIM
both = Can.WALK | Can.FLY
print(both, repr(both), list(both), len(both), ~both, both & Can.SWIM, repr(Can(0)), bool(Can(0)), both ^ Can.WALK)
print(Can.WALK in both, Can.AMPHIBIOUS in both, Can(3), Can(7), list(Can), both is Can(5), both.name, Can(-1))
show(lambda: Can(8), lambda: both | 1, lambda: 1 in both)
