def f(x):
    match x:
        case [a, b] if a > b: return "down"
        case [a, b] if a == b: return "level"
        case ([1, v] | [v, 9]) as whole: return v, whole
        case (1 | 2) as n if (double := n * 2) > 2: return double
        case other: return other
print([f(x) for x in ([2, 1], [1, 1], [1, 5], [3, 9], 2, 1)])
match [1, 2]:
    case [first, second] if False: pass
print(first, second)
class C:
    match 3:
        case value: pass
print(C.value)
