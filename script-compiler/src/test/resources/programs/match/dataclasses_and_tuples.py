from collections import namedtuple
from dataclasses import dataclass
@dataclass
class Add: left: object; right: object
Num = namedtuple("Num", "value")
def simplify(e):
    match e:
        case Add(Num(0), x) | Add(x, Num(0)): return simplify(x)
        case Add(Num(a), Num(value=b)): return Num(a + b)
        case Add(a, b) if (pair := (simplify(a), simplify(b))) != (a, b): return simplify(Add(*pair))
        case _: return e
print(simplify(Add(Add(Num(0), "x"), Add(Num(1), Num(2)))), simplify(Add(Add(Num(1), Num(1)), Num(3))))
