from __future__ import annotations
from probe import show
from typing import Annotated, Callable, List, Literal, Optional, get_args, get_origin, get_type_hints
import typing
class Node:
    next: Optional[Node]
    kids: list[Node] | None
class Leaf(Node):
    kind: Literal["a", -1]
    size: Annotated[int, "cm"]
def f(a: typing.Dict[str, "Node"], b: Callable[[int], tuple[int, ...]]) -> None: pass
def g(a: Missing): pass
print(get_type_hints(Leaf), get_type_hints(f), get_type_hints(Leaf, include_extras=True)["size"], sep="\n")
for t in (List[int], dict[str, int], Optional[int], int | str, Callable[[int], str], Annotated[int, 1], int): print(get_origin(t), get_args(t))
show(lambda: get_type_hints(g))
