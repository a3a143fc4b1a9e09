import copy
import random

class Loaded(random.Random):
    def random(self):
        return 0.25

first = random.Random(9)
saved = first.getstate()
twin = copy.deepcopy(first)
drawn = [first.randint(0, 99) for _ in range(5)]
first.setstate(saved)
print(drawn, first.randint(0, 99), twin.randint(0, 99), len(saved[1]), Loaded().uniform(0, 8), Loaded().randrange(7))
