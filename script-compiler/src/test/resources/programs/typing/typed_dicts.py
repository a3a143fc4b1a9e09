from probe import show
from typing import NotRequired, Required, TypedDict, is_typeddict
class Save(TypedDict):
    level: int
    name: NotRequired[str]
class More(Save, total=False):
    gold: int
    id: Required[int]
print(More(level=1, id=2), type(Save(level=1)), sorted(More.__required_keys__), sorted(More.__optional_keys__), More.__total__)
print(list(More.__annotations__), is_typeddict(Save), is_typeddict(dict), TypedDict("T", {"a": int})(a=1))
show(lambda: isinstance({}, Save))
