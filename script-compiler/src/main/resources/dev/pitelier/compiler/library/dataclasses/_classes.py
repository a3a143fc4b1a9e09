"""The decorator: which methods a class gets, and when it keeps its own."""

from abc import update_abstractmethods
from keyword import iskeyword
from types import SimpleNamespace, new_class

from _collections import calling_module

from dataclasses import _methods
from dataclasses._fields import CLASS_VARIABLE, FIELDS, collect, fields

__name__ = "dataclasses"


def dataclass(
    cls=None,
    /,
    *,
    init=True,
    repr=True,
    eq=True,
    order=False,
    unsafe_hash=False,
    frozen=False,
    match_args=True,
    kw_only=False,
    slots=False,
    weakref_slot=False,
):
    """Adds methods to a class, for the attributes that it annotates."""
    wanted = SimpleNamespace(init=init, repr=repr, eq=eq, order=order, unsafe_hash=unsafe_hash, frozen=frozen)
    vars(wanted).update(match_args=match_args, kw_only=kw_only, slots=slots, weakref_slot=weakref_slot)
    return (lambda cls: _complete(cls, wanted)) if cls is None else _complete(cls, wanted)


def _add(cls, name, method):
    method.__name__, method.__qualname__, method.__module__ = name, f"{cls.__qualname__}.{name}", cls.__module__
    setattr(cls, name, method)


def _offer(cls, name, method):
    if name not in cls.__dict__:
        _add(cls, name, method)


def _insist(cls, name, method, advice=""):
    if name in cls.__dict__:
        raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}{advice}")
    _add(cls, name, method)


def _check(cls, wanted):
    inherited = [base.__dataclass_params__.frozen for base in cls.__mro__[1:] if hasattr(base, FIELDS)]
    if any(inherited) and not wanted.frozen:
        raise TypeError("cannot inherit non-frozen dataclass from a frozen one")
    if inherited and not any(inherited) and wanted.frozen:
        raise TypeError("cannot inherit frozen dataclass from a non-frozen one")
    if wanted.order and not wanted.eq:
        raise ValueError("eq must be true if order is true")
    if wanted.weakref_slot and not wanted.slots:
        raise TypeError("weakref_slot is True but slots is False")
    if wanted.slots and "__slots__" in cls.__dict__:
        raise TypeError(f"{cls.__name__} already specifies __slots__")


def _complete(cls, wanted):
    all_fields = collect(cls, wanted.kw_only)
    _check(cls, wanted)
    cls.__dataclass_params__, cls.__dataclass_fields__ = wanted, all_fields
    if wanted.slots:
        cls = _with_slots(cls, wanted.frozen)
    stored = fields(cls)
    if wanted.init:
        _offer(cls, "__init__", _methods.initializer(cls, all_fields.values(), wanted.frozen, wanted.slots))
    if wanted.repr:
        _offer(cls, "__repr__", _methods.representer([field.name for field in stored if field.repr]))
    _add_hash(cls, wanted, [field.name for field in stored if (field.compare if field.hash is None else field.hash)])
    compared = [field.name for field in stored if field.compare]
    if wanted.eq:
        _offer(cls, "__eq__", _methods.comparer(compared, tuple.__eq__))
    for name in ("__lt__", "__le__", "__gt__", "__ge__") if wanted.order else ():
        method = _methods.comparer(compared, getattr(tuple, name))
        _insist(cls, name, method, ". Consider using functools.total_ordering")
    for method in _methods.freezers(cls, {field.name for field in stored}) if wanted.frozen else ():
        _insist(cls, method.__name__, method)
    if wanted.match_args and "__match_args__" not in cls.__dict__:
        given = [field for field in all_fields.values() if field.init and field._field_type != CLASS_VARIABLE]
        cls.__match_args__ = tuple([field.name for field in given if not field.kw_only])
    if not cls.__doc__:
        cls.__doc__ = cls.__name__ + _methods.signature_text(all_fields.values() if wanted.init else ())
    return update_abstractmethods(cls)


def _add_hash(cls, wanted, names):
    # Defining __eq__ sets __hash__ to None, which is not the class's own choice.
    own = cls.__dict__
    has_own = "__hash__" in own and not (own["__hash__"] is None and "__eq__" in own)
    if wanted.unsafe_hash and has_own:
        raise TypeError(f"Cannot overwrite attribute __hash__ in class {cls.__name__}")
    if wanted.unsafe_hash or (wanted.eq and wanted.frozen and not has_own):
        _add(cls, "__hash__", _methods.hasher(names))
    elif wanted.eq and not has_own:
        cls.__hash__ = None


def _with_slots(cls, frozen):
    """Slots cannot be added to a class, so this makes it anew."""
    names = [field.name for field in fields(cls)]
    inherited = set()
    for base in cls.__mro__[1:]:
        slots = base.__dict__.get("__slots__", ())
        inherited.update([slots] if isinstance(slots, str) else slots)
    body = {name: value for name, value in cls.__dict__.items() if name not in (*names, "__dict__", "__weakref__")}
    body |= {"__slots__": tuple([name for name in names if name not in inherited]), "__qualname__": cls.__qualname__}
    if frozen:
        body = {"__getstate__": _methods.frozen_state, "__setstate__": _methods.restore_frozen} | body
    return type(cls)(cls.__name__, cls.__bases__, body)


def make_dataclass(cls_name, fields, *, bases=(), namespace=None, module=None, **options):
    """A new dataclass. Each field is a name, (name, type) or (name, type, default)."""
    annotations = {}
    body = {"__module__": module or calling_module(), **(namespace or {}), "__annotations__": annotations}
    for entry in fields:
        if not isinstance(entry, str) and len(entry) not in (2, 3):
            raise TypeError(f"Invalid field: {entry!r}")
        name, annotation, *default = (entry, "typing.Any") if isinstance(entry, str) else entry
        if not (isinstance(name, str) and name.isidentifier()):
            raise TypeError(f"Field names must be valid identifiers: {name!r}")
        if iskeyword(name):
            raise TypeError(f"Field names must not be keywords: {name!r}")
        if name in annotations:
            raise TypeError(f"Field name duplicated: {name!r}")
        annotations[name] = annotation
        if default:
            body[name] = default[0]
    return dataclass(new_class(cls_name, bases, exec_body=lambda empty: empty.update(body)), **options)
