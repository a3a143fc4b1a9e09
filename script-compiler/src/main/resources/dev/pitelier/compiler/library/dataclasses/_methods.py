"""Makes the methods of a dataclass. There is no exec here, so the VM itself builds the signature of __init__."""

from _signatures import forwarding, storing

from dataclasses._fields import CLASS_VARIABLE, INIT_ONLY, MISSING, STORED, fields

__name__ = "dataclasses"


class FrozenInstanceError(AttributeError):
    pass


class _FromFactory:
    def __repr__(self):
        return "<factory>"


_FROM_FACTORY = _FromFactory()


def _default(field):
    return field.default if field.default_factory is MISSING else _FROM_FACTORY


def initializer(cls, all_fields, frozen, slots):
    used = [field for field in all_fields if field._field_type != CLASS_VARIABLE]
    positional = [field for field in used if field.init and not field.kw_only]
    named = [field for field in used if field.init and field.kw_only]
    defaults = []
    for field in positional:
        if _default(field) is not MISSING:
            defaults.append(_default(field))
        elif defaults:
            raise TypeError(f"non-default argument {field.name!r} follows default argument")
    receiver = "__dataclass_self__" if any(field.name == "self" for field in used) else "self"
    signature = (receiver, *[field.name for field in positional]), tuple([field.name for field in named])
    is_plain = all(field._field_type == STORED and field.default_factory is MISSING for field in used)
    if is_plain and used == positional + named and not frozen and not hasattr(cls, "__post_init__"):
        method = storing(*signature)
    else:
        method = forwarding(_filler(cls, used, positional + named, frozen, slots), *signature)
    method.__defaults__ = tuple(defaults) or None
    method.__kwdefaults__ = {field.name: _default(field) for field in named if _default(field) is not MISSING} or None
    method.__annotations__ = {field.name: field.type for field in positional + named} | {"return": None}
    return method


def signature_text(all_fields):
    def parameter(field):
        kind = repr(field.type).replace("typing.", "")
        if isinstance(field.type, type) and kind.startswith("<"):
            kind = f"{field.type.__module__}.{field.type.__qualname__}".removeprefix("builtins.")
        return f"{field.name}: {kind}" + ("" if _default(field) is MISSING else f" = {_default(field)!r}")

    given = [field for field in all_fields if field.init and field._field_type != CLASS_VARIABLE]
    named = [parameter(field) for field in given if field.kw_only]
    positional = [parameter(field) for field in given if not field.kw_only]
    return f"({', '.join(positional + ['*'] * bool(named) + named)})"


def _filler(cls, used, parameters, frozen, slots):
    """The body of an __init__ that does more than store its arguments."""
    store = object.__setattr__ if frozen else setattr
    steps = [
        (field.name, parameters.index(field) if field.init else None, _default(field), field.default_factory)
        for field in used
        if field._field_type == STORED
        and (field.init or field.default_factory is not MISSING or (slots and field.default is not MISSING))
    ]
    passed_on = [parameters.index(field) for field in parameters if field._field_type == INIT_ONLY]
    has_post_init = hasattr(cls, "__post_init__")

    def fill(self, *values):
        for name, position, default, factory in steps:
            value = default if position is None else values[position]
            store(self, name, factory() if value is _FROM_FACTORY else value)
        if has_post_init:
            self.__post_init__(*[values[position] for position in passed_on])

    return fill


def representer(names):
    being_shown = set()

    def show(self):
        shown = [f"{name}={getattr(self, name)!r}" for name in names]
        return f"{self.__class__.__qualname__}({', '.join(shown)})"

    def __repr__(self):
        if id(self) in being_shown:
            return "..."
        being_shown.add(id(self))
        try:
            return show(self)
        finally:
            being_shown.discard(id(self))

    # CPython's pprint tells a generated __repr__ by this name.
    show.__qualname__ = "__create_fn__.<locals>.__repr__"
    __repr__.__wrapped__ = show
    return __repr__


def _values(instance, names):
    return tuple([getattr(instance, name) for name in names])


def comparer(names, compare_tuples):
    def compare(self, other):
        if other.__class__ is not self.__class__:
            return NotImplemented
        return compare_tuples(_values(self, names), _values(other, names))

    return compare


def hasher(names):
    return lambda self: hash(_values(self, names))


def freezers(cls, names):
    def __setattr__(self, name, value):
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        super(cls, self).__setattr__(name, value)

    def __delattr__(self, name):
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot delete field {name!r}")
        super(cls, self).__delattr__(name)

    return __setattr__, __delattr__


def frozen_state(self):
    return [getattr(self, field.name) for field in fields(self)]


def restore_frozen(self, state):
    for field, value in zip(fields(self), state, strict=True):
        object.__setattr__(self, field.name, value)
