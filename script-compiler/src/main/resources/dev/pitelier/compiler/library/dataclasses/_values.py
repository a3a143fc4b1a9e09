"""Turns instances of dataclasses into plain data, and into changed copies."""

from dataclasses._fields import CLASS_VARIABLE, FIELDS, INIT_ONLY, MISSING, fields

__name__ = "dataclasses"


def _require_instance(obj, function):
    if not hasattr(type(obj), FIELDS):
        raise TypeError(f"{function}() should be called on dataclass instances")


def _plain(value, from_pairs):
    cls = type(value)
    if cls in (int, float, str, bool):
        return value
    if hasattr(cls, FIELDS):
        return from_pairs([(field.name, _plain(getattr(value, field.name), from_pairs)) for field in fields(value)])
    if isinstance(value, (list, tuple)):
        items = [_plain(item, from_pairs) for item in value]
        return cls(*items) if isinstance(value, tuple) and hasattr(value, "_fields") else cls(items)
    if isinstance(value, dict):
        pairs = {_plain(key, from_pairs): _plain(item, from_pairs) for key, item in value.items()}
        return cls(value.default_factory, pairs) if hasattr(cls, "default_factory") else cls(pairs)
    from copy import deepcopy

    return deepcopy(value)


def asdict(obj, *, dict_factory=dict):
    """The fields by name, with the dataclasses inside them converted too."""
    _require_instance(obj, "asdict")
    return _plain(obj, dict_factory)


def astuple(obj, *, tuple_factory=tuple):
    _require_instance(obj, "astuple")
    return _plain(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj, /, **changes):
    """A new instance with some fields changed."""
    _require_instance(obj, "replace")
    for name, field in getattr(obj, FIELDS).items():
        if field._field_type == CLASS_VARIABLE:
            continue
        if name in changes and not field.init:
            raise ValueError(f"field {name} is declared with init=False, it cannot be specified with replace()")
        if name not in changes and field.init:
            if field._field_type == INIT_ONLY and field.default is MISSING:
                raise ValueError(f"InitVar {name!r} must be specified with replace()")
            changes[name] = getattr(obj, name)
    return obj.__class__(**changes)
