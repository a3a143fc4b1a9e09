from probe import show
from contextlib import suppress
group = ExceptionGroup("all", [KeyError(1), ExceptionGroup("inner", [ValueError(2), KeyError(3)])])
print(group, repr(group), group.message, group.exceptions, group.split(KeyError), group.subgroup(OSError), ExceptionGroup, sep="\n")
print(type(BaseExceptionGroup("a", [KeyError()])).__name__, type(BaseExceptionGroup("a", [SystemExit()])).__name__)
try:
    with suppress(KeyError): raise group
except Exception as rest: print(repr(rest))
show(lambda: ExceptionGroup("a", []), lambda: ExceptionGroup("a", [1]), lambda: ExceptionGroup("a", [SystemExit()]), lambda: group.split(1))
