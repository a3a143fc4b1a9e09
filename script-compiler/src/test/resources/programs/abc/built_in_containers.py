import collections.abc as abc
from collections import deque, OrderedDict
names = "Hashable Sized Iterable Iterator Reversible Container Callable Generator Sequence MutableSequence Set MutableSet Mapping MutableMapping KeysView".split()
for value in (1, "", b"", bytearray(), [], (), {}, set(), frozenset(), range(1), deque(), OrderedDict(), {}.keys(), {}.values(), iter([]), (x for x in ()), len, None):
    print(type(value).__name__, [name for name in names if isinstance(value, getattr(abc, name))])
print(abc.Sequence[int], abc.Callable[[int], str], abc.Callable[..., int], abc.Mapping)
