import math

from probe import show

show(lambda: math.gcd())
show(lambda: math.gcd(-12, 18, 2**70))
show(lambda: math.lcm(4, -6, 10))
show(lambda: math.lcm(0, 5, 3))
show(lambda: math.gcd(1.0, 2))
show(lambda: [math.isqrt(n) for n in (0, 15, 16, 2**31 - 1, 2**62 - 1, 10**41)])
show(lambda: math.isqrt(-1))
show(lambda: math.factorial(25))
show(lambda: math.factorial(-1))
show(lambda: math.factorial(2.0))
show(lambda: math.comb(52, 5))
show(lambda: math.comb(3, 5))
show(lambda: math.comb(10**20, 10**20 - 2))
show(lambda: math.perm(10, 3))
show(lambda: math.perm(4))
show(lambda: math.comb(-1, 1))
show(lambda: f"{math.log(10**500):.9f} {math.log2(2**2000)} {math.log10(10**999):.9f}")
