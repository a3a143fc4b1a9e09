from probe import show
from typing import Dict, Generic, List, TypeVar
T, K = TypeVar("T"), TypeVar("K", bound=str, covariant=True)
class Stack(Generic[T]):
    def __init__(self): self.items = []
class Table(Stack[T], Generic[K, T]): pass
class Numbers(List[int]): pass
print(T, K, K.__bound__, Stack[int], Stack[int]().items, Stack[int]().__orig_class__, Table.__parameters__, Numbers([1]))
print(Dict[K, List[T]][str, int], list[T][int], Stack[List[T]][int], Numbers.__mro__)
show(lambda: Stack[int][int], lambda: Generic[int], lambda: Generic[T, T], lambda: TypeVar("X", int))
