from probe import show
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from copy import copy, deepcopy
inner = [1]
Pair = namedtuple("Pair", "a b")
for value in ([inner], (inner,), {0: inner}, deque([inner], 3), OrderedDict({0: inner}), defaultdict(list, {0: inner}), Pair(inner, 2)):
    print(deepcopy(value), copy(value) is value, copy(value)[0] is inner, deepcopy(value)[0] is inner)
for value in ({1}, frozenset([1]), bytearray(b"a"), Counter("aa"), (1, "a"), range(2), slice(1), KeyError(1), int):
    print(repr(deepcopy(value)), copy(value) is value)
show(lambda: copy(x for x in ()))
