d = dict.fromkeys("abcde", 0)
del d["b"]
d["b"] = d["a"] = 1
print(d, list(reversed(d)), d.popitem(), d.pop("c"), d)
