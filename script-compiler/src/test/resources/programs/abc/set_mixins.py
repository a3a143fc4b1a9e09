from probe import show
from collections.abc import MutableSet
class Bag(MutableSet):
    def __init__(self, items=()): self.items = list(dict.fromkeys(items))
    def __contains__(self, x): return x in self.items
    def __iter__(self): return iter(self.items)
    def __len__(self): return len(self.items)
    def add(self, x): self.items += [x] * (x not in self)
    def discard(self, x): self.items = [i for i in self.items if i != x]
    def __repr__(self): return f"Bag({self.items})"
a, b = Bag([1, 2, 3]), Bag([3, 4])
print(a & b, a | b, a - b, a ^ b, [9, 1] - a, a <= a, a < a, a > Bag([1]), a == {1, 2, 3}, a.isdisjoint([7]))
a |= [5]; a -= [1]; a ^= [2, 6]; a &= [3, 5, 6, 7]
print(a.pop(), a)
show(lambda: a.remove(0), lambda: a & 1, lambda: a < [1])
