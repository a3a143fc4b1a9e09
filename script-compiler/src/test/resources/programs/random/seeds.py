import random

from probe import show

for seed in (0, 1, -7, 2**32, 10**40, 1.5, "dungeon", b"bytes", True):
    random.seed(seed)
    print(random.random(), random.getrandbits(7), random.getrandbits(32), random.getrandbits(100), random.randbytes(3))
show(lambda: random.seed([1]))
show(lambda: random.getrandbits(-1))
show(lambda: random.getrandbits(0))
