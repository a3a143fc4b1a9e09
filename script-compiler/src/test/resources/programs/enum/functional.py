from probe import show
import copy
from enum import CONTINUOUS, Enum, IntEnum, verify
A = Enum("A", "X Y, Z")
B = IntEnum("B", ["P", "Q"], start=5)
C = Enum("C", {"K": "k"})
D = Enum("D", [("M", 2)])
print(list(A), list(B), list(C), list(D), A.__module__, copy.deepcopy([A.X])[0] is A.X)
show(lambda: verify(CONTINUOUS)(Enum("Gap", {"A": 1, "D": 4})))
