from probe import show

d = {"a": 1}
keys, values, items = d.keys(), d.values(), d.items()
d["b"] = [2]
print(keys, values, items, len(keys), "b" in keys, [2] in values, ("b", [2]) in items, ["a", 1] in items)
print(list(reversed(items)), keys.mapping, type(iter(items)).__name__, bool({}.keys()))
show(lambda: keys[0], lambda: hash(keys), lambda: values == d.values())
