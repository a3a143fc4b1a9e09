import math

for spec in ("", "f", ".0f", "#.0f", "10.3f", "e", ".0E", "g", ".3g", "#g", ".3", ".1", "#", "12", ",.2f", "015,.1f", ".1%", "+", "z.1f", "F", "n"):
    print(spec, [format(value, spec) for value in (0.0, -0.04, 2.5, 100.0, 1234567.891, 1e-7, 1e16, math.inf, math.nan)])
