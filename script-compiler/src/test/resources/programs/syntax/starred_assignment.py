from probe import show
a, *b = range(4)
*c, d = "abc"
e, *f, g = 1, 2
*h, = {1: 2}
print(a, b, c, d, e, f, g, h)
for first, *rest in [(1,), (1, 2, 3)]: print(first, rest)
def two(x): a, b = x
def star(x): a, *b, c = x
show(lambda: two([1]), lambda: two("abc"), lambda: two(5), lambda: two(None), lambda: star([1]), lambda: two(iter(int, 1)))
