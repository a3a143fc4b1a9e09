class Key:
    def __init__(self, n):
        self.n = n
    def __hash__(self):
        return 7
    def __eq__(self, other):
        return self.n == other.n
d = {Key(n): n for n in range(40)}
for n in range(0, 40, 2):
    del d[Key(n)]
print([d.get(Key(n)) for n in range(8)], len({Key(n % 9) for n in range(40)}))
