from probe import show

class Squares:
    def keys(self):
        return range(3)
    def __getitem__(self, key):
        return key * key
d = {5: 0}
d.update(Squares(), x=1)
print(d, dict(Squares()), {**Squares(), 1: "one"})
show(lambda: {**[1]})
