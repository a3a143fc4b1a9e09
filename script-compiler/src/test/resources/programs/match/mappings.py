from probe import show
class Keys: A = "a"; SAME = "a"
def read(x):
    match x:
        case {"kind": "move", "to": [x, y]}: return x, y
        case {Keys.A: 1, **rest}: return rest
        case {1: _, None: v}: return v
        case {}: return "any mapping"
        case _: return "no mapping"
for x in ({"kind": "move", "to": (1, 2), "z": 0}, {"a": 1, "b": 2}, {1: 0, None: "n"}, {"a": 2}, []): print(read(x))
class Forgiving(dict):
    def __missing__(self, key): return 1
def twice():
    match {"a": 1, "b": 2}:
        case {Keys.A: _, Keys.SAME: _}: pass
show(lambda: read(Forgiving()), twice)
