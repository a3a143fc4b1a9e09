import collections, dataclasses, pprint, types
@dataclasses.dataclass
class Hero:
    name: str
    items: list
numbers = list(range(14))
table = {name: numbers[:6] for name in "cab"}
values = [
    table, tuple(numbers), set(numbers), frozenset(numbers), "a long line of words " * 4, bytes(numbers * 2),
    bytearray(numbers), Hero("Ann", [table]), types.SimpleNamespace(a=numbers), types.MappingProxyType(table),
    collections.OrderedDict(table), collections.defaultdict(list, table), collections.Counter("mississippi river"),
    collections.ChainMap(table, {}), collections.deque(numbers, 20), collections.UserDict(table),
    collections.UserList(numbers), collections.UserString("some words " * 6), {1: 0, "a": 1, None: 2, (1,): 3},
]
for value in values:
    pprint.pprint(value, width=40)
print(pprint.pformat(values[:3], depth=2, indent=4, compact=True, sort_dicts=False), pprint.pformat(10**9, underscore_numbers=True))
numbers.append(numbers)
print(pprint.isrecursive(numbers), pprint.isreadable(1), pprint.saferepr("x"))
