"""Containers that keep their items in other containers."""

from collections.abc import Mapping, MutableMapping, MutableSequence, Sequence


class ChainMap(MutableMapping):
    """Several mappings seen as one. Look-ups try each in turn; changes go to the first."""

    __module__ = "collections"

    def __init__(self, *maps):
        self.maps = list(maps or [{}])

    def __getitem__(self, key):
        for layer in self.maps:
            try:
                return layer[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def __missing__(self, key):
        raise KeyError(key)

    def __setitem__(self, key, value):
        self.maps[0][key] = value

    def __delitem__(self, key):
        ChainMap.pop(self, key)

    def __contains__(self, key):
        return any(key in layer for layer in self.maps)

    def __iter__(self):
        return iter({key: None for layer in self.maps[::-1] for key in layer})

    def __len__(self):
        return len({key for layer in self.maps for key in layer})

    def __repr__(self):
        return f"{type(self).__name__}({repr(self.maps)[1:-1]})"

    def get(self, key, default=None):
        if key in self:
            return self[key]
        return default

    def pop(self, key, *default):
        if not default and key not in self.maps[0]:
            raise KeyError(f"Key not found in the first mapping: {key!r}")
        return self.maps[0].pop(key, *default)

    def popitem(self):
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self):
        self.maps[0].clear()

    def copy(self):
        return self.parents.new_child(self.maps[0].copy()) if len(self.maps) > 1 else type(self)(self.maps[0].copy())

    __copy__ = copy

    @classmethod
    def fromkeys(cls, iterable, value=None, /):
        return cls(dict.fromkeys(iterable, value))

    def new_child(self, m=None, **keywords):
        child = {} if m is None else m
        if keywords:
            child.update(keywords)
        return type(self)(child, *self.maps)

    @property
    def parents(self):
        return type(self)(*self.maps[1:])

    def __ior__(self, other):
        self.maps[0].update(other)
        return self

    def __or__(self, other):
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other):
        return type(self)({**other, **self}) if isinstance(other, Mapping) else NotImplemented


def _bare(value):
    return value.data if isinstance(value, (UserDict, UserList, UserString)) else value


def _forward(cls, names, wrap=False):
    """Gives a class methods that call those of its `data`, and may wrap the result in the same class."""

    def forwarder(name):
        def method(self, /, *args, **keywords):
            result = getattr(self.data, name)(*map(_bare, args), **keywords)
            return type(self)(result) if wrap and result is not NotImplemented else result

        method.__name__ = name
        return method

    for name in names.split():
        setattr(cls, name, forwarder(name))


class _Wrapper:
    def __len__(self):
        return len(self.data)

    def __repr__(self):
        return repr(self.data)

    def __copy__(self):
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__, data=type(self.data)(self.data))
        return twin


class UserDict(_Wrapper, MutableMapping):
    __module__ = "collections"

    def __init__(self, dict=None, /, **keywords):
        self.data = {}
        if dict is not None or keywords:
            self.update(() if dict is None else dict, **keywords)

    def __getitem__(self, key):
        if key not in self.data and hasattr(type(self), "__missing__"):
            return self.__missing__(key)
        return self.data[key]

    def __setitem__(self, key, item):
        self.data[key] = item

    def __delitem__(self, key):
        del self.data[key]

    def __iter__(self):
        return iter(self.data)

    def __contains__(self, key):
        return key in self.data

    def __ior__(self, other):
        self.data |= _bare(other)
        return self

    get = ChainMap.get
    copy = _Wrapper.__copy__

    @classmethod
    def fromkeys(cls, iterable, value=None):
        return cls(dict.fromkeys(iterable, value))


class UserList(_Wrapper, MutableSequence):
    __module__ = "collections"

    def __init__(self, initlist=None):
        self.data = [] if initlist is None else list(initlist)

    def __getitem__(self, i):
        return type(self)(self.data[i]) if isinstance(i, slice) else self.data[i]

    def __setitem__(self, i, item):
        self.data[i] = item

    def __delitem__(self, i):
        del self.data[i]

    def __eq__(self, other):
        return self.data == _bare(other)

    def __add__(self, other):
        return type(self)([*self.data, *other])

    def __radd__(self, other):
        return type(self)([*other, *self.data])

    def __iadd__(self, other):
        self.data += _bare(other)
        return self

    def __imul__(self, n):
        self.data *= n
        return self

    def insert(self, i, item):
        self.data.insert(i, item)

    def append(self, item):
        self.data.append(item)

    def copy(self):
        return type(self)(self)


class UserString(_Wrapper, Sequence):
    __module__ = "collections"

    def __init__(self, seq):
        self.data = str(seq)

    def __getitem__(self, index):
        return type(self)(self.data[index])

    def __int__(self):
        return int(self.data)

    def __float__(self):
        return float(self.data)

    def __add__(self, other):
        return type(self)(f"{self.data}{other}")

    def __radd__(self, other):
        return type(self)(f"{other}{self.data}")

    maketrans = staticmethod(str.maketrans)


_forward(UserDict, "__or__ __ror__", wrap=True)
_forward(UserList, "__lt__ __le__ __gt__ __ge__ __contains__ clear count extend index pop remove reverse sort")
_forward(UserList, "__mul__ __rmul__", wrap=True)
_forward(
    UserString,
    "__str__ __hash__ __eq__ __lt__ __le__ __gt__ __ge__ __contains__ count encode endswith find format format_map "
    "index isalnum isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle "
    "isupper join partition rfind rindex rpartition rsplit split splitlines startswith",
)
_forward(
    UserString,
    "__mul__ __rmul__ __mod__ capitalize casefold center expandtabs ljust lower lstrip removeprefix removesuffix "
    "replace rjust rstrip strip swapcase title translate upper zfill",
    wrap=True,
)
