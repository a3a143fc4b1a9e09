import math

from probe import show

VALUES = (-math.inf, -2.5, -1, -0.0, 0, 0.5, 1, 3, 1e308, math.inf, math.nan)
for function in (math.pow, math.fmod, math.remainder, math.atan2, math.hypot, math.nextafter):
    for x in VALUES:
        for y in VALUES:
            show(lambda: f"{function.__name__}({x}, {y}) = {function(x, y):.12g}")
