from collections import OrderedDict, deque
from operator import length_hint

for items in ("abc", "aéc", b"abc", bytearray(3), [1, 2, 3], (1, 2, 3), {1: 1, 2: 2}, deque("abc"), {1, 2}):
    for iterator in (iter(items), iter(items) if isinstance(items, set) else reversed(items)):
        hints = [length_hint(iterator)] + [length_hint(iterator) for _ in iterator] + [length_hint(iterator)]
        print(hints, isinstance(items, deque) or type(iterator).__name__)

ordered = OrderedDict(a=1)
print(ordered.keys(), ordered.values(), ordered.items(), ordered.keys() & {"a"})


class Loud:
    def __iter__(self):
        print("iter")
        return iter([1])

    def __len__(self):
        print("len")
        return 1


print(list(Loud()), tuple(Loud()), sorted(Loud()), set(Loud()))

word, pair = b"ab", (1, 2)
print(word.strip() is word, word[:] is word, word * 1 is word, word.replace(b"x", b"") is word, pair + () is pair)
