from collections import Counter

loot = Counter("abracadabra")
loot.update(["a", "z"], q=2)
loot.subtract({"b": 5})
print(loot, loot["none"], loot.most_common(2), loot.total(), "".join(loot.elements()), +loot, -loot)
