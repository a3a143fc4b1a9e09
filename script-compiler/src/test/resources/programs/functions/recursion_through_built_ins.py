def depth(tree):
    label = len(tree)
    deepest = max(map(depth, tree), default=0)
    return deepest + 1 if label == len(tree) else None
tree = []
for _ in range(40):
    tree = [[], tree, [[]]]
print(depth(tree))
