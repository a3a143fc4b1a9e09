from probe import show

print(hash(()), hash((1, 2)), hash((-1, (2.5, True))), hash((1.0, 2)) == hash((1, 2)))
show(lambda: hash((1, [])), lambda: {(1, 2): "a"}[1, 2.0])
