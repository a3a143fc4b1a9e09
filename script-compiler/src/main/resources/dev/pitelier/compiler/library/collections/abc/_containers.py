"""Sequences, sets and mappings: each gives all its methods to a class that supplies a few."""

from abc import abstractmethod

from _collections import deque

from collections.abc._protocols import Collection, GenericAlias, Iterable, Reversible, Sized

__name__ = "collections.abc"

_ABSENT = object()


class Sequence(Reversible, Collection):
    __slots__ = ()
    __match_kind__ = "sequence"

    @abstractmethod
    def __getitem__(self, index):
        raise IndexError

    def __iter__(self):
        return _items_from(self, 0)

    def __reversed__(self):
        for index in range(len(self) - 1, -1, -1):
            yield self[index]

    def __contains__(self, value):
        return any(item is value or item == value for item in self)

    def count(self, value):
        return len([item for item in self if item is value or item == value])

    def index(self, value, start=0, stop=None):
        if start < 0:
            start = max(0, start + len(self))
        if stop is not None and stop < 0:
            stop += len(self)
        for index, item in enumerate(_items_from(self, start), start):
            if stop is not None and index >= stop:
                break
            if item is value or item == value:
                return index
        raise ValueError


def _items_from(sequence, index):
    while True:
        try:
            item = sequence[index]
        except IndexError:
            return
        yield item
        index += 1


class ByteString(Sequence):
    __slots__ = ()


class MutableSequence(Sequence):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, index, value):
        raise IndexError

    @abstractmethod
    def __delitem__(self, index):
        raise IndexError

    @abstractmethod
    def insert(self, index, value):
        raise IndexError

    def append(self, value):
        self.insert(len(self), value)

    def extend(self, values):
        for value in list(values) if values is self else values:
            self.append(value)

    def __iadd__(self, values):
        self.extend(values)
        return self

    def pop(self, index=-1):
        value = self[index]
        del self[index]
        return value

    def remove(self, value):
        del self[self.index(value)]

    def clear(self):
        while len(self):
            self.pop()

    def reverse(self):
        low, high = 0, len(self) - 1
        while low < high:
            self[low], self[high] = self[high], self[low]
            low, high = low + 1, high - 1


def _between_sets(test):
    return lambda self, other: test(self, other) if isinstance(other, Set) else NotImplemented


def _with_iterable(combine):
    return lambda self, other: combine(self, other) if isinstance(other, Iterable) else NotImplemented


def _as_set(model, items):
    return items if isinstance(items, Set) else model._from_iterable(items)


def _lacking(model, items, excluded):
    return model._from_iterable(item for item in items if item not in excluded)


def _within(small, large):
    return len(small) <= len(large) and all(item in large for item in small)


def _symmetric_difference(self, other):
    other = _as_set(self, other)
    return (self - other) | (other - self)


class Set(Collection):
    __slots__ = ()

    @classmethod
    def _from_iterable(cls, it):
        """Makes the result of an operator. Override it if the constructor does not take an iterable."""
        return cls(it)

    __le__ = _between_sets(_within)
    __ge__ = _between_sets(lambda self, other: _within(other, self))
    __lt__ = _between_sets(lambda self, other: len(self) < len(other) and self.__le__(other))
    __gt__ = _between_sets(lambda self, other: len(self) > len(other) and self.__ge__(other))
    __eq__ = _between_sets(lambda self, other: len(self) == len(other) and self.__le__(other))
    __and__ = __rand__ = _with_iterable(lambda self, other: self._from_iterable(x for x in other if x in self))
    __or__ = __ror__ = _with_iterable(lambda self, other: self._from_iterable(iter([*self, *other])))
    __sub__ = _with_iterable(lambda self, other: _lacking(self, self, _as_set(self, other)))
    __rsub__ = _with_iterable(lambda self, other: _lacking(self, _as_set(self, other), self))
    __xor__ = __rxor__ = _with_iterable(_symmetric_difference)

    def isdisjoint(self, other):
        return not any(item in self for item in other)

    def _hash(self):
        return hash(frozenset(self))


class MutableSet(Set):
    __slots__ = ()

    @abstractmethod
    def add(self, value):
        raise NotImplementedError

    @abstractmethod
    def discard(self, value):
        raise NotImplementedError

    def remove(self, value):
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self):
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self):
        while len(self):
            self.pop()

    def __ior__(self, it):
        for value in it:
            self.add(value)
        return self

    def __isub__(self, it):
        for value in list(it):
            self.discard(value)
        return self

    def __iand__(self, it):
        return MutableSet.__isub__(self, self - it)

    def __ixor__(self, it):
        for value in list(_as_set(self, it)):
            (self.discard if value in self else self.add)(value)
        return self


class Mapping(Collection):
    __slots__ = ()
    __match_kind__ = "mapping"
    __reversed__ = None

    @abstractmethod
    def __getitem__(self, key):
        raise KeyError

    def get(self, key, default=None):
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key):
        return Mapping.get(self, key, _ABSENT) is not _ABSENT

    def keys(self):
        return KeysView(self)

    def values(self):
        return ValuesView(self)

    def items(self):
        return ItemsView(self)

    def __eq__(self, other):
        return dict(self.items()) == dict(other.items()) if isinstance(other, Mapping) else NotImplemented


class MutableMapping(Mapping):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, key, value):
        raise KeyError

    @abstractmethod
    def __delitem__(self, key):
        raise KeyError

    def pop(self, key, default=_ABSENT):
        value = self[key] if default is _ABSENT else Mapping.get(self, key, _ABSENT)
        if value is _ABSENT:
            return default
        del self[key]
        return value

    def popitem(self):
        for key in self:
            return key, MutableMapping.pop(self, key)
        raise KeyError

    def clear(self):
        try:
            while True:
                self.popitem()
        except KeyError:
            pass

    def setdefault(self, key, default=None):
        value = Mapping.get(self, key, _ABSENT)
        if value is _ABSENT:
            value = self[key] = default
        return value

    def update(self, other=(), /, **kwds):
        for source in (other, kwds):
            for key, value in ((key, source[key]) for key in source.keys()) if hasattr(source, "keys") else source:
                self[key] = value


class MappingView(Sized):
    __slots__ = ("_mapping",)
    __class_getitem__ = classmethod(GenericAlias)

    def __init__(self, mapping):
        self._mapping = mapping

    def __len__(self):
        return len(self._mapping)

    def __repr__(self):
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    __slots__ = ()
    _from_iterable = set

    def __contains__(self, key):
        return key in self._mapping

    def __iter__(self):
        yield from self._mapping


class ValuesView(MappingView, Collection):
    __slots__ = ()
    __contains__ = Sequence.__contains__

    def __iter__(self):
        for key in self._mapping:
            yield self._mapping[key]


class ItemsView(MappingView, Set):
    __slots__ = ()
    _from_iterable = set

    def __contains__(self, item):
        key, value = item
        found = Mapping.get(self._mapping, key, _ABSENT)
        return found is not _ABSENT and (found is value or found == value)

    def __iter__(self):
        for key in self._mapping:
            yield key, self._mapping[key]


for _abstract, _types in {
    Sequence: (tuple, str, range, memoryview),
    ByteString: (bytes, bytearray),
    MutableSequence: (list, bytearray, deque),
    Set: (frozenset,),
    MutableSet: (set,),
    Mapping: (type(type.__dict__),),
    MutableMapping: (dict,),
    KeysView: (type({}.keys()),),
    ValuesView: (type({}.values()),),
    ItemsView: (type({}.items()),),
}.items():
    for _type in _types:
        _abstract.register(_type)
