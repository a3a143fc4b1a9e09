from probe import show
from collections.abc import MutableSequence, Sequence
class Row(MutableSequence):
    def __init__(self, items): self.items = list(items)
    def __len__(self): return len(self.items)
    def __getitem__(self, i): return self.items[i]
    def __setitem__(self, i, v): self.items[i] = v
    def __delitem__(self, i): del self.items[i]
    def insert(self, i, v): self.items.insert(i, v)
r = Row("abca")
print(list(r), list(reversed(r)), "c" in r, r.index("a", 1), r.index("a", -1), r.count("a"))
r.append("z"); r += r; r.remove("b"); r.reverse()
print(r.pop(), r.pop(0), r.items)
r.clear()
show(lambda: r.items, lambda: r.index(1), Sequence)
