from probe import show

class Shy:
    def __add__(self, other):
        print("add")
        return NotImplemented
    def __radd__(self, other):
        print("radd")
        return NotImplemented
class Keen:
    def __radd__(self, other):
        return "keen"
def add(a, b):
    a += b
    return a
for _ in range(2):
    show(lambda: Shy() + Keen(), lambda: Shy() + Shy(), lambda: Shy() + 1, lambda: 1 + Shy(), lambda: add(Shy(), Keen()), lambda: add(Shy(), 1))
