from probe import show

d = {"a": 1}
show(lambda: d["b"], lambda: d[1, 2], lambda: d.pop("b"), lambda: d.pop("b", None), lambda: d.__delitem__(()), {}.popitem, lambda: d[[]], lambda: {} in d)
show(lambda: (d.get("b"), d.get("b", 2), d.setdefault("c"), d.setdefault("a", 5), d), d.get, lambda: d.get(1, 2, 3), lambda: d.get("a", default=1))
