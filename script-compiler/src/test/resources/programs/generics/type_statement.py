from probe import show
type Number = int | float
type Pair[T] = tuple[T, T]
type Tree = list[Tree] | Leaf
print(Number, Number.__value__, type(Number).__name__, Number.__module__, Pair[int], Pair.__value__, Pair.__type_params__)
show(lambda: Tree.__value__, lambda: Number[int], lambda: Number | None)
Leaf = str
print(Tree.__value__)
class C:
    kind = bytes
    type Alias = kind
print(C.Alias.__value__)
