"""Building blocks for iteration.

Each class checks its arguments at once, and then hands a generator to Relay, which forwards next() natively.
"""

from _itertools import Relay as _Relay

_END = object()


def _count(number, complaint):
    number = range(number).stop
    if number < 0:
        raise ValueError(complaint)
    return number


class count(_Relay):
    def __init__(self, start=0, step=1):
        if not all(hasattr(number, "__float__") or hasattr(number, "__index__") for number in (start, step)):
            raise TypeError("a number is required")
        self._coming, self._step = start, step
        self._relay(self._run())

    def _run(self):
        while True:
            value = self._coming
            self._coming = value + self._step
            yield value

    def __repr__(self):
        step = "" if isinstance(self._step, int) and self._step == 1 else f", {self._step!r}"
        return f"{type(self).__name__}({self._coming!r}{step})"


class repeat(_Relay):
    def __init__(self, object, times=_END):
        self._item = object
        self._left = None if times is _END else max(range(times).stop, 0)
        self._relay(self._run())

    def _run(self):
        while self._left != 0:
            if self._left:
                self._left -= 1
            yield self._item

    def __length_hint__(self):
        if self._left is None:
            raise TypeError("len() of unsized object")
        return self._left

    def __repr__(self):
        return f"{type(self).__name__}({self._item!r}{'' if self._left is None else f', {self._left}'})"


class cycle(_Relay):
    def __init__(self, iterable, /):
        self._relay(self._run(iter(iterable)))

    def _run(self, source):
        seen = []
        for item in source:
            seen.append(item)
            yield item
        while seen:
            yield from seen


class accumulate(_Relay):
    def __init__(self, iterable, func=None, *, initial=None):
        self._relay(self._run(iter(iterable), func, initial))

    def _run(self, source, combine, initial):
        total = next(source, _END) if initial is None else initial
        if total is not _END:
            yield total
            for item in source:
                total = total + item if combine is None else combine(total, item)
                yield total


class batched(_Relay):
    def __init__(self, iterable, n):
        self._relay(self._run(_count(n - 1, "n must be at least one") + 1, iter(iterable)))

    def _run(self, size, source):
        batch = []
        for item in source:
            batch.append(item)
            if len(batch) == size:
                yield tuple(batch)
                batch = []
        if batch:
            yield tuple(batch)


class chain(_Relay):
    def __init__(self, *iterables):
        self._relay(item for part in iterables for item in part)

    @classmethod
    def from_iterable(cls, iterable, /):
        joined = cls()
        joined._relay(item for part in iterable for item in part)
        return joined

    def __class_getitem__(cls, item):
        return type(list[int])(cls, item)


class compress(_Relay):
    def __init__(self, data, selectors):
        self._relay(item for item, wanted in zip(data, selectors, strict=False) if wanted)


class dropwhile(_Relay):
    def __init__(self, predicate, iterable, /):
        self._relay(self._run(predicate, iter(iterable)))

    def _run(self, predicate, source):
        dropping = True
        for item in source:
            dropping = dropping and predicate(item)
            if not dropping:
                yield item


class takewhile(_Relay):
    def __init__(self, predicate, iterable, /):
        self._relay(self._run(predicate, iter(iterable)))

    def _run(self, predicate, source):
        for item in source:
            if not predicate(item):
                return
            yield item


class filterfalse(_Relay):
    def __init__(self, function, iterable, /):
        self._relay(item for item in iterable if not (item if function is None else function(item)))


class starmap(_Relay):
    def __init__(self, function, iterable, /):
        self._relay(function(*arguments) for arguments in iterable)


class pairwise(_Relay):
    def __init__(self, iterable, /):
        self._relay(self._run(iter(iterable)))

    def _run(self, source):
        previous = _END
        for item in source:
            if previous is not _END:
                yield previous, item
            previous = item


class groupby(_Relay):
    def __init__(self, iterable, key=None):
        self._source, self._key_of = iter(iterable), key
        self._item = self._key = _END
        self._turn = 0
        self._relay(self._run())

    def _peek(self):
        """Holds the next item and its key, if there is one."""
        if self._item is _END:
            self._item = next(self._source, _END)
            if self._item is _END:
                return False
            self._key = self._item if self._key_of is None else self._key_of(self._item)
        return True

    def _run(self):
        key = _END
        while self._peek():
            if key is not _END and (key is self._key or key == self._key):
                self._item = _END
            else:
                key = self._key
                yield key, self._group(key, self._turn)
                self._turn += 1

    def _group(self, key, turn):
        while turn == self._turn and self._peek() and (key is self._key or key == self._key):
            item, self._item = self._item, _END
            yield item


def _position(value, default, lowest, complaint):
    if value is None:
        return default
    if not hasattr(value, "__index__") or not lowest <= value.__index__() < 2**63:
        raise ValueError(complaint)
    return value.__index__()


class islice(_Relay):
    def __init__(self, iterable, /, *bounds):
        if not 1 <= len(bounds) <= 3:
            expected = "most 4" if bounds else "least 2"
            raise TypeError(f"islice expected at {expected} arguments, got {len(bounds) + 1}")
        cut = slice(*bounds)
        rule = "for islice() must be None or an integer: 0 <= x <= sys.maxsize."
        stop = _position(cut.stop, None, 0, "Stop argument " + rule)
        start = _position(cut.start, 0, 0, "Indices " + rule)
        step = _position(cut.step, 1, 1, "Step for islice() must be a positive integer or None.")
        self._relay(self._run(iter(iterable), start, stop if stop is None else max(start, stop), step))

    def _run(self, source, wanted, stop, step):
        if stop == 0:
            return
        for taken, item in enumerate(source, 1):
            if taken > wanted:
                wanted += step
                yield item
            if taken == stop:
                return


class _tee:
    """One reader of a linked list of [item, next] cells that grows as the source is read."""

    def __init__(self, source, cell):
        self._source, self._cell = source, cell

    def __iter__(self):
        return self

    def __next__(self):
        if not self._cell:
            self._cell += (next(self._source), [])
        item, self._cell = self._cell
        return item

    def __copy__(self):
        return _tee(self._source, self._cell)


def tee(iterable, n=2, /):
    """Independent iterators over one iterable."""
    n = _count(n, "n must be >= 0")
    source, cell = iter(iterable), []
    return tuple([_tee(source, cell) for _ in range(n)])


class zip_longest(_Relay):
    def __init__(self, *iterables, fillvalue=None):
        self._relay(self._run([iter(iterable) for iterable in iterables], fillvalue))

    def _run(self, sources, filler):
        while True:
            row = []
            for at, source in enumerate(sources):
                item = _END if source is None else next(source, _END)
                if item is _END:
                    sources[at] = None
                row.append(filler if item is _END else item)
            if all(source is None for source in sources):
                return
            yield tuple(row)


class product(_Relay):
    def __init__(self, *iterables, repeat=1):
        repeat = _count(repeat, "repeat argument cannot be negative")
        self._relay(self._run([tuple(iterable) for iterable in iterables] * repeat))

    def _run(self, pools):
        if not pools:
            yield ()
        elif all(pools):
            fastest = pools.pop()
            places = [0] * len(pools)
            while True:
                head = tuple([pools[wheel][place] for wheel, place in enumerate(places)])
                for item in fastest:
                    yield (*head, item)
                wheel = len(pools) - 1
                while wheel >= 0 and places[wheel] == len(pools[wheel]) - 1:
                    places[wheel] = 0
                    wheel -= 1
                if wheel < 0:
                    return
                places[wheel] += 1


def _ascending(pool, size, gap):
    """Every choice of places in which each is at least `gap` above the one before."""
    top = len(pool) - 1 - gap * (size - 1)
    if size and top < 0:
        return
    places = [gap * slot for slot in range(size)]
    chosen = [pool[place] for place in places]
    while True:
        yield tuple(chosen)
        slot = size - 1
        while slot >= 0 and places[slot] == top + gap * slot:
            slot -= 1
        if slot < 0:
            return
        place = places[slot] + 1
        while slot < size:
            places[slot] = place
            chosen[slot] = pool[place]
            place += gap
            slot += 1


class combinations(_Relay):
    def __init__(self, iterable, r):
        self._relay(_ascending(tuple(iterable), _count(r, "r must be non-negative"), 1))


class combinations_with_replacement(_Relay):
    def __init__(self, iterable, r):
        self._relay(_ascending(tuple(iterable), _count(r, "r must be non-negative"), 0))


class permutations(_Relay):
    def __init__(self, iterable, r=None):
        pool = list(iterable)
        if r is not None and not isinstance(r, int):
            raise TypeError("Expected int as r")
        self._relay(self._run(pool, len(pool) if r is None else _count(r, "r must be non-negative")))

    def _run(self, unused, size):
        """Walks the tree of choices depth first, moving items between `unused` and `chosen`."""
        if size > len(unused):
            return
        chosen, places, place = [], [], 0
        while True:
            if len(chosen) == size:
                yield tuple(chosen)
            elif place < len(unused):
                chosen.append(unused.pop(place))
                places.append(place)
                place = 0
                continue
            if not chosen:
                return
            place = places.pop()
            unused.insert(place, chosen.pop())
            place += 1
