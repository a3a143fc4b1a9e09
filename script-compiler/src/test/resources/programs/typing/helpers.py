from probe import show
from typing import *
UserId = NewType("UserId", int)
@overload
def f(x: int) -> int: ...
def f(x): return x
@final
class C:
    @override
    def m(self) -> Self: pass
P, Ts = ParamSpec("P"), TypeVarTuple("Ts")
print(UserId(5), UserId, UserId.__supertype__, f(1), cast(str, 1), TYPE_CHECKING, C.__final__, C.m.__override__, C.m.__annotations__)
print(Callable[P, int], P.args, Callable[Concatenate[int, P], int], Tuple[*Ts], Tuple[*Ts][int, str], Callable[P, int][[str]], AnyStr, NoReturn)
show(lambda: assert_never(1))
