"""Priority queues on plain lists."""

from _heapq import heapify, heappop, heappush, heappushpop, heapreplace

__all__ = ["heapify", "heappop", "heappush", "heappushpop", "heapreplace", "merge", "nlargest", "nsmallest"]


class _Head:
    """The next item of one input to merge."""

    def __init__(self, order, rest, reverse):
        self.order = order
        self.rest = rest
        self.reverse = reverse

    def advance(self, key):
        for self.item in self.rest:
            self.key = self.item if key is None else key(self.item)
            return True
        return False

    def __lt__(self, other):
        if self.key == other.key:
            return self.order < other.order
        return other.key < self.key if self.reverse else self.key < other.key


def merge(*iterables, key=None, reverse=False):
    """Yields the items of sorted inputs, in order."""
    heads = [_Head(order, iter(source), reverse) for order, source in enumerate(iterables)]
    heads = [head for head in heads if head.advance(key)]
    heapify(heads)
    while heads:
        first = heads[0]
        yield first.item
        if first.advance(key):
            heapreplace(heads, first)
        else:
            heappop(heads)


def nsmallest(n, iterable, key=None):
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n, iterable, key=None):
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]
