from probe import show
from typing import Any, Callable, Dict, List, Literal, Optional, Set, Tuple, Type, Union, Iterable, Final, ClassVar, Annotated
print(List[int], Dict[str, List[Any]], Tuple[int, ...], Tuple[()], Set["Node"], Type[int], Iterable[None], List)
print(Optional[int], Union[int, str, None], Union[int, Union[str, int]], Union[int], List[int] | None, int | Optional[str])
print(Callable[[int, str], None], Callable[..., int], Callable[[], int], Literal["a", 1, "a"], Final[int], ClassVar[int], Annotated[int, "m"])
print(Union[int, str] == Union[str, int], Optional[int] == (int | None), List[int] == List[int], List[int] == list[int], Literal[1] == Literal[True])
print(isinstance([], List), isinstance(1, Optional[int]), isinstance(len, Callable))
show(lambda: List[int, int], lambda: List(), lambda: isinstance([], List[int]), lambda: isinstance(1, Any), lambda: Optional[int, str])
