"""Shallow and deep copies of any object."""

from _collections import deque as _deque

__all__ = ["Error", "copy", "deepcopy"]


class Error(Exception):
    pass


error = Error

_UNCHANGING = {type(sample) for sample in (None, ..., NotImplemented, 0, 0.0, True, "", b"", range(0), len, property())}
_UNCHANGING |= {type(lambda: 0), type((lambda: 0).__code__), type(int | str), type(list[int])}
_METHOD = type((lambda self: 0).__get__(0))
_MADE_FROM_CONTENT = (tuple, frozenset, set, str, int, float, bytes, bytearray)
_HEAP_TYPE = 1 << 9
_ABSENT = object()


def copy(x):
    """A new object with the same parts."""
    cls = type(x)
    if cls in _UNCHANGING or cls in (tuple, frozenset, slice) or isinstance(x, type):
        return x
    if cls in (list, dict, set, bytearray):
        return x.copy()
    if getattr(cls, "__copy__", None) is not None:
        return cls.__copy__(x)
    return _rebuild(x, lambda part: part, {})


def deepcopy(x, memo=None):
    """A new object with copies of all its parts. What was shared, or led back to itself, still does."""
    cls = type(x)
    if cls in _UNCHANGING or isinstance(x, type):
        return x
    if memo is None:
        memo = {}
    made = memo.get(id(x), _ABSENT)
    if made is not _ABSENT:
        return made
    if cls is list:
        made = memo[id(x)] = []
        for item in x:
            made.append(deepcopy(item, memo))
    elif cls is dict:
        made = memo[id(x)] = {}
        for key, value in x.items():
            made[deepcopy(key, memo)] = deepcopy(value, memo)
    elif cls is tuple:
        items = [deepcopy(item, memo) for item in x]
        unchanged = all([new is old for new, old in zip(items, x, strict=True)])
        made = memo.get(id(x), x if unchanged else tuple(items))
    elif cls is _METHOD:
        made = cls(x.__func__, deepcopy(x.__self__, memo))
    elif getattr(x, "__deepcopy__", None) is not None:
        made = x.__deepcopy__(memo)
    else:
        made = _rebuild(x, lambda part: deepcopy(part, memo), memo)
    if made is not x:
        memo[id(x)] = made
        # The memo goes by id, so the originals must outlive it.
        memo.setdefault(id(memo), []).append(x)
    return made


def _overrides(cls, name):
    return getattr(cls, name, None) is not getattr(object, name, None)


def _rebuild(x, copy_part, memo):
    if _overrides(type(x), "__reduce_ex__"):
        recipe = x.__reduce_ex__(4)
    else:
        recipe = x.__reduce__() if _overrides(type(x), "__reduce__") else _recipe(x)
    if isinstance(recipe, str):
        return x
    make, arguments, state, items, pairs = (*recipe, None, None, None)[:5]
    made = memo[id(x)] = make(*[copy_part(argument) for argument in arguments])
    if state is not None:
        _restore(made, copy_part(state))
    for item in items or ():
        made.append(copy_part(item))
    for key, value in pairs or ():
        made[copy_part(key)] = copy_part(value)
    return made


def _recipe(x):
    """What __reduce__ would give for an object that has none."""
    cls = type(x)
    native = next(base for base in cls.__mro__ if not base.__flags__ & _HEAP_TYPE)
    if native is slice:
        return slice, (x.start, x.stop, x.step)
    if native is _METHOD:
        return native, (x.__func__, x.__self__)
    if native is _deque:
        return cls, () if x.maxlen is None else ((), x.maxlen), _state(x), x
    if native in (set, frozenset, bytearray):
        return cls, (list(x),), _state(x)
    arguments, keywords = (), {}
    if hasattr(cls, "__getnewargs_ex__"):
        arguments, keywords = x.__getnewargs_ex__()
    elif hasattr(cls, "__getnewargs__"):
        arguments = x.__getnewargs__()
    elif native in _MADE_FROM_CONTENT:
        arguments = (native(x),)
    elif native not in (object, list, dict):
        raise TypeError(f"cannot pickle '{cls.__name__}' object")
    return (
        lambda arguments, keywords: cls.__new__(cls, *arguments, **keywords),
        (arguments, keywords),
        _state(x),
        x if native is list else None,
        x.items() if native is dict else None,
    )


class _Slots:
    __slots__ = ("sample",)


def _state(x):
    if _overrides(type(x), "__getstate__"):
        return x.__getstate__()
    slots = {}
    for base in type(x).__mro__:
        if "__slots__" in base.__dict__:
            for name, member in base.__dict__.items():
                if type(member) is type(_Slots.sample) and hasattr(x, name):
                    slots[name] = getattr(x, name)
    attributes = getattr(x, "__dict__", None) or None
    return (attributes, slots) if slots else attributes


def _restore(made, state):
    if hasattr(made, "__setstate__"):
        made.__setstate__(state)
        return
    attributes, slots = state if isinstance(state, tuple) and len(state) == 2 else (state, None)
    if attributes:
        made.__dict__.update(attributes)
    for name, value in (slots or {}).items():
        setattr(made, name, value)
