"""Reads a class's annotations as fields."""

import sys
from types import GenericAlias, MappingProxyType, MemberDescriptorType

__name__ = "dataclasses"

FIELDS = "__dataclass_fields__"
STORED, CLASS_VARIABLE, INIT_ONLY = "_FIELD", "_FIELD_CLASSVAR", "_FIELD_INITVAR"


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


MISSING = _MISSING_TYPE()
KW_ONLY = _KW_ONLY_TYPE()


class InitVar:
    """The annotation of a parameter that goes to __post_init__ and is not stored."""

    __slots__ = ("type",)

    def __init__(self, type):
        self.type = type

    def __class_getitem__(cls, type):
        return InitVar(type)

    def __repr__(self):
        return f"dataclasses.InitVar[{self.type.__name__ if isinstance(self.type, type) else repr(self.type)}]"


class Field:
    """All that is known of one field. field() makes one, and the decorator adds its name and type."""

    __class_getitem__ = classmethod(GenericAlias)

    def __init__(self, default, default_factory, init, repr, hash, compare, metadata, kw_only):
        self.name = self.type = None
        self.default, self.default_factory = default, default_factory
        self.init, self.repr, self.hash, self.compare = init, repr, hash, compare
        self.metadata = MappingProxyType({} if metadata is None else metadata)
        self.kw_only = kw_only
        self._field_type = None

    def __repr__(self):
        shown = [f"{name}={value!r}" for name, value in vars(self).items() if name != "_field_type"]
        return f"Field({','.join(shown)},_field_type={self._field_type})"

    def __set_name__(self, owner, name):
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)


def field(
    *,
    default=MISSING,
    default_factory=MISSING,
    init=True,
    repr=True,
    hash=None,
    compare=True,
    metadata=None,
    kw_only=MISSING,
):
    """Describes a field that needs more than a default value."""
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    return Field(default, default_factory, init, repr, hash, compare, metadata, kw_only)


def is_dataclass(obj):
    """Whether this is a dataclass or an instance of one."""
    return hasattr(obj if isinstance(obj, type) else type(obj), FIELDS)


def fields(class_or_instance):
    if not hasattr(class_or_instance, FIELDS):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([each for each in getattr(class_or_instance, FIELDS).values() if each._field_type == STORED])


def _outermost(annotation, cls):
    """ClassVar for ClassVar[int], and so on, also when the annotation is a string."""
    if not isinstance(annotation, str):
        return InitVar if type(annotation) is InitVar else getattr(annotation, "__origin__", annotation)
    found = sys.modules.get(cls.__module__)
    for name in annotation.partition("[")[0].split("."):
        found = getattr(found, name.strip(), None)
    return found


def _kind(marker):
    # A program that never imported typing cannot have used ClassVar.
    if marker is getattr(sys.modules.get("typing"), "ClassVar", MISSING):
        return CLASS_VARIABLE
    return INIT_ONLY if marker is InitVar else STORED


def _read(cls, name, annotation, kind, kw_only):
    value = getattr(cls, name, MISSING)
    if isinstance(value, Field):
        made = value
        delattr(cls, name) if made.default is MISSING else setattr(cls, name, made.default)
    else:
        made = field(default=MISSING if isinstance(value, MemberDescriptorType) else value)
    made.name, made.type, made._field_type = name, annotation, kind
    if kind != STORED and made.default_factory is not MISSING:
        raise TypeError(f"field {name} cannot have a default factory")
    if kind == CLASS_VARIABLE and made.kw_only is not MISSING:
        raise TypeError(f"field {name} is a ClassVar but specifies kw_only")
    if kind != CLASS_VARIABLE and made.kw_only is MISSING:
        made.kw_only = kw_only
    if kind == STORED and type(made.default).__hash__ is None:
        raise ValueError(f"mutable default {type(made.default)} for field {name} is not allowed: use default_factory")
    return made


def collect(cls, kw_only):
    """The inherited fields and then the class's own, by name."""
    found = {}
    for base in reversed(cls.__mro__[1:]):
        found.update(getattr(base, FIELDS, {}))
    annotations = cls.__dict__.get("__annotations__", {})
    has_separator = False
    for name, annotation in annotations.items():
        marker = _outermost(annotation, cls)
        if marker is not KW_ONLY:
            found[name] = _read(cls, name, annotation, _kind(marker), kw_only)
        elif has_separator:
            raise TypeError(f"{name!r} is KW_ONLY, but KW_ONLY has already been specified")
        else:
            kw_only = has_separator = True
    for name, value in cls.__dict__.items():
        if isinstance(value, Field) and name not in annotations:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return found
