from probe import show
from collections import namedtuple
from dataclasses import asdict, astuple, dataclass, field, make_dataclass
Pair = namedtuple("Pair", "a b")
@dataclass
class Item: name: str
@dataclass
class Bag:
    items: list
    index: dict
    pair: Pair
    tags: set
bag = Bag([Item("a")], {"k": Item("b")}, Pair(Item("c"), 1), {1})
print(asdict(bag), astuple(bag), asdict(bag)["tags"] is bag.tags, asdict(Item("x"), dict_factory=list), sep="\n")
Made = make_dataclass("Made", ["a", ("b", int), ("c", int, field(default=3))], namespace={"total": lambda s: s.b + s.c})
print(Made(1, 2), Made(1, 2).total(), Made.__module__)
show(lambda: asdict(Bag), lambda: make_dataclass("X", ["class"]))
