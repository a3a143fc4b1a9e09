def shape(x):
    match x:
        case []: return "empty"
        case [a]: return "one", a
        case (0, *_): return "zero first"
        case [*_, 0]: return "zero last"
        case [[a, b], *rest]: return "nested", a, b, rest
        case a, *middle, b: return "many", a, middle, b
        case _: return "no sequence"
for x in ([], (1,), range(3), [2, 0], [(1, 2), 3], (1, 2), [1, 2, 3, 4], "ab", b"ab", bytearray(2), iter([1]), {1: 2}, {1}):
    print(shape(x))
match 1, 2:
    case x, y: print(x, y)
