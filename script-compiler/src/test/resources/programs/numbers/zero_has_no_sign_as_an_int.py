zero, minus = 0, -3
print(float(zero * minus), float(-zero), float(zero // minus), float(6 % minus), float(zero >> 1), zero / minus, 0.0 * minus, -float(zero), abs(-0.0), float(int(-0.5)))
