import random

from probe import show

random.seed(5)
print([random.randint(1, 6) for _ in range(20)], [random.randrange(2**31) for _ in range(3)], random.randrange(10**25))
print([random.randrange(10, -10, -3) for _ in range(10)], random.randint(4, 4), random.randrange(-5, 5))
show(lambda: random.randint(3, 1))
show(lambda: random.randrange(0))
show(lambda: random.randrange(1, 5, 0))
show(lambda: random.randint(1.0, 2))
