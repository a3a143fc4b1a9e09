"""Pairs that start with ints have ways of their own, which must agree with those of other tuples."""

import heapq
from collections import namedtuple

Point = namedtuple("Point", "x y")


class Backwards(tuple):
    def __iter__(self):
        return reversed(self[:])

    def __lt__(self, other):
        return self[:] > other[:]


def pair(x, y):
    return x, y


values = [-(2**31), -2, -1, 0, 1, True, 1.0, 1.5, 2**31 - 1, 2**31, 2**70]
pairs = [pair(x, y) for x in values for y in values]
others = [*pairs, (), (1,), (1, 1, 0), Point(1, 1), Point(-1, -2)]
for mine in others:
    print(mine, hash(mine), sum(mine < p for p in others), sum(mine == p for p in others))
    print(len([p for p in others if mine <= p]), len([p for p in others if mine != p]))

counts = {}
for place in others:
    counts[place] = counts.get(place, 0) + 1
print(counts)
print(sorted(others))
print({pair(x, y) for x in range(-2, 3) for y in range(-2, 3)})

heap = []
for cost in range(40):
    heapq.heappush(heap, (cost * 7 % 5 - 2, pair(cost % 3, -cost)))
print([heapq.heappop(heap) for _ in range(40)])
print(pair(1, 2) < Backwards((2, 2)), sorted([Backwards((1, 2)), Backwards((2, 1))]))
print(pair(1, None) < pair(2, None), pair(1, None) == pair(1, None))
try:
    print(pair(1, None) < pair(1, 2))
except TypeError as error:
    print(error)


def unpack(source):
    source, second = source
    return second, source


for source in [(1, 2), (-1, "a"), (0.5, 2**40), (True, 1), Point(3, 4), Backwards((5, 6)), [7, 8], (1,), (1, 2, 3), 9]:
    try:
        print(unpack(source))
    except (TypeError, ValueError) as error:
        print(error)
head, *tail = pair(1, 2)
print(head, tail)
