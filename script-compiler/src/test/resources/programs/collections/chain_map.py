from collections import ChainMap

from probe import show

settings = ChainMap({"volume": 3}, {"volume": 9, "speed": 1})
child = settings.new_child()
child["speed"] = 2
print(child, dict(child), len(child), child.parents, child.get("x", 0), list(child.items()))
show(lambda: child.pop("volume"))
show(lambda: child["x"])
