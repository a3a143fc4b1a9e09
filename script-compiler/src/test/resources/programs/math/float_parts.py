import math

from probe import show

for x in (0.0, -3.75, 5e-324, 1e300, math.inf):
    print(math.frexp(x), math.modf(x), math.ulp(x), math.nextafter(x, 1, steps=3), math.copysign(2, x), math.isfinite(x))
show(lambda: math.ldexp(1.5, 4))
show(lambda: math.ldexp(1, 10**30))
show(lambda: math.ldexp(1, -(10**30)))
show(lambda: math.ldexp(1, 1.0))
show(lambda: math.isclose(1, 1 + 1e-10))
show(lambda: math.isclose(0, 1e-10))
show(lambda: math.isclose(0, 0.1, abs_tol=0.2))
show(lambda: math.isclose(1, 1, rel_tol=-1))
