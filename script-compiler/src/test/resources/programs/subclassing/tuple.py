class Pair(tuple):
    def __new__(cls, a, b):
        return super().__new__(cls, (a, b))
    first = property(lambda self: self[0])
pair = Pair(1, 2)
print(pair, pair.first, pair == (1, 2), {(1, 2): "found"}[pair], type(pair[:]), pair < (1, 3), "%s-%s" % pair)
