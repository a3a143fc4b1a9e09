from probe import show
from collections.abc import MutableMapping
class Lower(MutableMapping):
    def __init__(self): self.data = {}
    def __getitem__(self, k): return self.data[k.lower()]
    def __setitem__(self, k, v): self.data[k.lower()] = v
    def __delitem__(self, k): del self.data[k.lower()]
    def __iter__(self): return iter(self.data)
    def __len__(self): return len(self.data)
    def __repr__(self): return f"Lower({self.data})"
m = Lower()
m.update({"A": 1}, B=2); m.update([("C", 3)])
print(m, "A" in m, m.get("z", 0), m.setdefault("D", 4), m.keys(), list(m.values()), ("a", 1) in m.items(), m.keys() & {"a"})
print(m.pop("B"), m.pop("B", None), m.popitem(), m == {"c": 3, "d": 4}, dict(m), {**m})
show(lambda: m.pop("x"), lambda: hash(m), lambda: reversed(m), m.clear, m.popitem)
