"""The subclasses of dict."""

from _collections import ordered_view


class defaultdict(dict):
    """A dict that makes a missing key's value by calling default_factory."""

    __module__ = "collections"
    __slots__ = ("default_factory",)

    def __init__(self, default_factory=None, /, *args, **keywords):
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self.default_factory = default_factory
        dict.__init__(self, *args, **keywords)

    def __missing__(self, key):
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def __repr__(self):
        return f"{type(self).__name__}({self.default_factory!r}, {dict.__repr__(self)})"

    def copy(self):
        return type(self)(self.default_factory, self)

    __copy__ = copy

    def __reduce__(self):
        return type(self), (self.default_factory,), None, None, iter(self.items())

    def __or__(self, other):
        if not isinstance(other, dict):
            return NotImplemented
        return type(self)(self.default_factory, {**self, **other})

    def __ror__(self, other):
        if not isinstance(other, dict):
            return NotImplemented
        return type(self)(self.default_factory, {**other, **self})


class OrderedDict(dict):
    """A dict whose order counts in comparisons and can be rearranged."""

    __module__ = "collections"
    _being_shown = set()

    def __init__(self, other=(), /, **keywords):
        OrderedDict.update(self, other, **keywords)

    def update(self, other=(), /, **keywords):
        for key, value in dict(other, **keywords).items():
            self[key] = value

    def setdefault(self, key, default=None):
        if key not in self:
            self[key] = default
        return self[key]

    @classmethod
    def fromkeys(cls, iterable, value=None):
        return super().fromkeys(iterable, value)

    def keys(self):
        return ordered_view(dict.keys(self))

    def values(self):
        return ordered_view(dict.values(self))

    def items(self):
        return ordered_view(dict.items(self))

    def move_to_end(self, key, last=True):
        value = dict.pop(self, key)
        rest = ()
        if not last:
            rest = list(dict.items(self))
            dict.clear(self)
        dict.__setitem__(self, key, value)
        dict.update(self, rest)

    def popitem(self, last=True):
        if not self:
            raise KeyError("dictionary is empty")
        key = next(reversed(self) if last else iter(self))
        return key, dict.pop(self, key)

    def copy(self):
        return type(self)(self)

    def __reduce__(self):
        return type(self), (), dict(vars(self)) or None, None, iter(self.items())

    def __eq__(self, other):
        same = dict.__eq__(self, other)
        return list(self) == list(other) if same is True and isinstance(other, OrderedDict) else same

    def __ne__(self, other):
        same = OrderedDict.__eq__(self, other)
        return same if same is NotImplemented else not same

    def __or__(self, other):
        return type(self)({**self, **other}) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other):
        return type(self)({**other, **self}) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other):
        self.update(other)
        return self

    def __repr__(self):
        if id(self) in self._being_shown:
            return "..."
        self._being_shown.add(id(self))
        try:
            return f"{type(self).__name__}({dict(self.items()) or ''})"
        finally:
            self._being_shown.remove(id(self))


def _multiset_operators(combine):
    """An operator and its in-place form. Both keep only positive counts."""

    def positive_counts(left, right):
        counts = [(item, combine(left[item], right[item])) for item in {**left, **right}]
        return {item: count for item, count in counts if count > 0}

    def plain(self, other):
        return Counter(positive_counts(self, other)) if isinstance(other, Counter) else NotImplemented

    def in_place(self, other):
        counts = positive_counts(self, Counter(other))
        self.clear()
        dict.update(self, counts)
        return self

    return plain, in_place


def _multiset_comparison(holds, proper=False):
    def compare(self, other):
        if not isinstance(other, Counter):
            return NotImplemented
        return all(holds(self[item], other[item]) for item in (*self, *other)) and not (proper and self == other)

    return compare


class Counter(dict):
    """A dict from items to how often they occur. A missing item counts as zero."""

    __module__ = "collections"

    def __init__(self, iterable=None, /, **keywords):
        self.update(iterable, **keywords)

    def __missing__(self, key):
        return 0

    def __delitem__(self, key):
        self.pop(key, None)

    def _tally(self, source, sign):
        if hasattr(source, "keys") and hasattr(source, "items"):
            for item, count in source.items():
                if sign < 0:
                    self[item] = self.get(item, 0) - count
                else:
                    self[item] = count + self[item] if item in self else count
        elif source is not None:
            for item in source:
                self[item] = self.get(item, 0) + sign

    def update(self, iterable=None, /, **keywords):
        self._tally(iterable, 1)
        self._tally(keywords, 1)

    def subtract(self, iterable=None, /, **keywords):
        self._tally(iterable, -1)
        self._tally(keywords, -1)

    def total(self):
        return sum(self.values())

    def most_common(self, n=None):
        ranked = sorted(self.items(), key=lambda entry: entry[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self):
        return (item for item, count in self.items() for _ in range(count))

    @classmethod
    def fromkeys(cls, iterable, v=None):
        raise NotImplementedError("Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def copy(self):
        return type(self)(self)

    def __reduce__(self):
        return type(self), (dict(self),)

    def __repr__(self):
        try:
            shown = dict(self.most_common())
        except TypeError:
            shown = dict(self)
        return f"{type(self).__name__}({shown or ''})"

    def __pos__(self):
        return Counter() + self

    def __neg__(self):
        return Counter() - self

    def __ne__(self, other):
        return not self == other if isinstance(other, Counter) else NotImplemented

    __add__, __iadd__ = _multiset_operators(lambda mine, theirs: mine + theirs)
    __sub__, __isub__ = _multiset_operators(lambda mine, theirs: mine - theirs)
    __or__, __ior__ = _multiset_operators(max)
    __and__, __iand__ = _multiset_operators(min)
    __eq__ = _multiset_comparison(lambda mine, theirs: mine == theirs)
    __le__ = _multiset_comparison(lambda mine, theirs: mine <= theirs)
    __ge__ = _multiset_comparison(lambda mine, theirs: mine >= theirs)
    __lt__ = _multiset_comparison(lambda mine, theirs: mine <= theirs, proper=True)
    __gt__ = _multiset_comparison(lambda mine, theirs: mine >= theirs, proper=True)
