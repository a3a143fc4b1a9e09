from collections import deque, UserDict
from collections.abc import Mapping, Sequence
class Pair(Sequence):
    def __len__(self): return 2
    def __getitem__(self, i): return (10, 20)[i]
class Duck:
    def __len__(self): return 2
    def __getitem__(self, i): return (1, 2)[i]
def f(x):
    match x:
        case [a, b]: return a, b
        case {"k": v}: return v
print(f(Pair()), f(Duck()), f(deque("ab")), f(UserDict(k=1)))
Sequence.register(Duck)
print(f(Duck()))
