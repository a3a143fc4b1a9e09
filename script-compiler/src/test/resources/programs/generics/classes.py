from probe import show
class Box[T]:
    def __init__(self, item: T): self.item = item
    def pair[U](self, other: U) -> tuple[T, U]: return self.item, other
class Crate[K, V](Box[V], dict): pass
print(Box[int], Box[int](1).pair("a"), Box.__type_params__, Box.__orig_bases__, Box.pair.__annotations__)
print(Crate.__parameters__, [c.__name__ for c in Crate.__mro__], Crate[str, int])
show(lambda: Box[int, str])
