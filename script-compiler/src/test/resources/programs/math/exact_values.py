import math

print(math.pi, math.tau, math.e, math.inf, math.nan, math.sqrt(2), math.sqrt(16), math.fabs(-3), math.cbrt(-8))
print(math.sin(0), math.cos(math.pi), math.exp(0), math.log2(1024), math.log10(1000), math.log(8, 2), math.pow(2, 10))
print(math.degrees(math.pi), math.radians(90), math.atan2(-0.0, -1), math.hypot(3, 4), math.gamma(6), math.exp2(-3))
