from probe import show
def count(name, n):
    for i in range(n):
        yield name, i
        if i == 0 and n > 2: yield from count(name + "'", n - 1)
print(list(zip(count("a", 4), count("b", 3))))
def permutations(items):
    if not items: yield []
    for i, item in enumerate(items):
        for rest in permutations(items[:i] + items[i + 1:]): yield [item] + rest
print(list(permutations([1, 2, 3])))
def reenter(): yield next(me)
me = reenter()
show(me.__next__)
