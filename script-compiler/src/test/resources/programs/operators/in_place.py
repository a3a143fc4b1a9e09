class Bag:
    def __add__(self, other):
        return "add"
    def __iadd__(self, other):
        return "iadd" if other else NotImplemented
    def __mul__(self, other):
        return "mul"
a = b = c = Bag()
a += 1
b += 0
c *= 2
print(a, b, c)
try:
    c -= 1
except TypeError as error:
    print(error)
