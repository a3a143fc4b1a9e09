"""Shallow and deep copies of any object."""

__all__ = ["Error", "copy", "deepcopy"]


class Error(Exception):
    pass


error = Error

_UNCHANGING = {type(sample) for sample in (None, ..., NotImplemented, 0, 0.0, True, "", b"", range(0), property())}
_UNCHANGING |= {type(len), type([].append), type(list.append)}
_UNCHANGING |= {type(lambda: 0), type((lambda: 0).__code__), type(int | str), type(list[int])}
_METHOD = type((lambda self: 0).__get__(0))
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


def _rebuild(x, copy_part, memo):
    recipe = x.__reduce_ex__(4)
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


def _restore(made, state):
    if hasattr(made, "__setstate__"):
        made.__setstate__(state)
        return
    attributes, slots = state if isinstance(state, tuple) and len(state) == 2 else (state, None)
    if attributes:
        made.__dict__.update(attributes)
    for name, value in (slots or {}).items():
        setattr(made, name, value)
