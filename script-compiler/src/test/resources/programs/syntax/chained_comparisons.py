from tracing import t
print(t(1) < t(2) < t(3))
print(t(3) < t(2) < t(9))
print(1 == 1.0 != 2 > 1 in [1] is not None)
class Odd:
    def __lt__(self, other): return other
print(Odd() < 0 < 5, Odd() < "" < "a", Odd() < 3 < 5)
for x in range(4):
    if not 0 < x < 3: print("outside", x)
    while 0 < x <= 2 != x: x -= 1
