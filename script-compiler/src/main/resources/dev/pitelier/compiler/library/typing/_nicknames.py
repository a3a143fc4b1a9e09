"""The names that stand for classes of other modules. Each is made when first used, to keep `import typing` quick."""

from abc import abstractmethod

from typing._aliases import Nickname
from typing._classes import Generic, Protocol, runtime_checkable
from typing._forms import TypeVar

__name__ = "typing"

_BUILT_IN = {"List": list, "Dict": dict, "Set": set, "FrozenSet": frozenset, "Tuple": tuple, "Type": type}
_ABSTRACT = """AbstractSet AsyncGenerator AsyncIterable AsyncIterator Awaitable ByteString Callable Collection Container
    Coroutine Generator Hashable ItemsView Iterable Iterator KeysView Mapping MappingView MutableMapping MutableSequence
    MutableSet Reversible Sequence Sized ValuesView""".split()
_COLLECTIONS = {"Deque": "deque", "DefaultDict": "defaultdict"} | {n: n for n in ("OrderedDict", "Counter", "ChainMap")}
_CONVERSIONS = [f"Supports{name}" for name in ("Abs", "Bytes", "Float", "Index", "Int", "Round")]
# Importing these here would put them in the pack of every game that has annotations.
_MARKERS = ("ContextManager", "AsyncContextManager", "Pattern", "Match", "IO", "TextIO", "BinaryIO")
_ARGUMENT_COUNTS = (
    dict.fromkeys(("ByteString", "Hashable", "Sized"), 0)
    | dict.fromkeys("AsyncGenerator ChainMap DefaultDict Dict ItemsView Mapping MutableMapping OrderedDict".split(), 2)
    | {"Coroutine": 3, "Generator": 3, "Tuple": None}
)

NAMES = [*_BUILT_IN, *_ABSTRACT, *_COLLECTIONS, *_CONVERSIONS, *_MARKERS]

T = TypeVar("T", covariant=True)


class _Marker(type):
    def __instancecheck__(cls, value):
        kind = type(value)
        if cls.__module__ == __name__ and cls.__name__.endswith("ContextManager"):
            prefix = "__a" if cls.__name__.startswith("Async") else "__"
            return hasattr(kind, prefix + "enter__") and hasattr(kind, prefix + "exit__")
        return cls in kind.__mro__ or (kind.__module__, kind.__name__) == ("re", cls.__name__)

    def __repr__(cls):
        return "typing." + cls.__name__ if cls.__module__ == __name__ else super().__repr__()


def make(name):
    if name in _CONVERSIONS:
        method = f"__{name.removeprefix('Supports').lower()}__"
        body = {method: abstractmethod(lambda self: None), "__module__": __name__, "__slots__": ()}
        body["__orig_bases__"] = (Protocol[T],) if name in ("SupportsAbs", "SupportsRound") else ()
        return runtime_checkable(type(Protocol)(name, (Protocol,), body))
    if name in _MARKERS:
        return _Marker(name, (Generic,), {"__module__": __name__, "__orig_bases__": (Generic[T],)})
    return Nickname(_origin(name), _ARGUMENT_COUNTS.get(name, 1), name)


def _origin(name):
    if name in _BUILT_IN:
        return _BUILT_IN[name]
    import collections

    if name in _COLLECTIONS:
        return getattr(collections, _COLLECTIONS[name])
    import collections.abc

    return getattr(collections.abc, name.removeprefix("Abstract"))
