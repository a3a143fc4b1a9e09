"""The bases that change what a class is: Generic, Protocol, NamedTuple and TypedDict."""

from abc import ABCMeta

from _collections import calling_module

from typing._aliases import Alias, AnnotatedAlias, as_type, as_types, assign, variables_in
from typing._forms import NotRequired, Required, TypeVarTuple, _unpacked

__name__ = "typing"


class Generic:
    """A base for classes that take type arguments."""

    __slots__ = ()

    def __class_getitem__(cls, values):
        values = as_types(values)
        if cls is Generic or cls is Protocol:
            if not values:
                raise TypeError(f"Parameter list to {cls.__name__}[...] cannot be empty")
            if len(set(values)) < len(values):
                raise TypeError(f"Parameters to {cls.__name__}[...] must all be unique")
            if values != _unpacked(variables_in(values)):
                kinds = "type variables or parameter specification variables."
                raise TypeError(f"Parameters to {cls.__name__}[...] must all be {kinds}")
            return Alias(cls, values)
        if not cls.__parameters__:
            raise TypeError(f"{cls} is not a generic class")
        arguments = []
        for variable, value in assign(cls, cls.__parameters__, values).items():
            arguments += value if isinstance(variable, TypeVarTuple) else [value]
        return Alias(cls, tuple(arguments))

    def __init_subclass__(cls, *args, **keywords):
        super().__init_subclass__(*args, **keywords)
        written = cls.__dict__.get("__orig_bases__", ())
        is_exempt = cls.__module__ == __name__ or type(cls) is _TypedDictType
        if Generic in (written or cls.__bases__) and not is_exempt:
            raise TypeError("Cannot inherit from plain Generic")
        used = variables_in(written)
        listed = [base.__parameters__ for base in written if isinstance(base, Alias) and base.__origin__ is Generic]
        if len(listed) > 1:
            raise TypeError("Cannot inherit from Generic[...] multiple times.")
        unlisted = [str(variable) for variable in used if listed and variable not in listed[0]]
        if unlisted:
            names = ", ".join(map(str, listed[0]))
            raise TypeError(f"Some type variables ({', '.join(unlisted)}) are not listed in Generic[{names}]")
        cls.__parameters__ = listed[0] if listed else used


def _generic_bases(bases, parameters):
    """The compiler calls this for a class with type parameters."""
    return (*bases, Generic[_unpacked(parameters)])


_NOT_MEMBERS = frozenset(
    """__abstractmethods__ __annotations__ __class_getitem__ __dict__ __doc__ __init__ __module__ __new__ __orig_bases__
    __parameters__ __protocol_attrs__ __slots__ __subclasshook__ __type_params__ __weakref__ _abc_impl _is_protocol
    _is_runtime_protocol""".split()
)


def _declares(cls, name):
    for base in cls.__mro__:
        if name in base.__dict__:
            return base.__dict__[name] is not None
    return False


def _provides(value, protocol, name):
    """Looks without running any property. A method set to None is not there."""
    for members in (getattr(value, "__dict__", {}), *[base.__dict__ for base in type(value).__mro__]):
        if name in members:
            return members[name] is not None or not callable(getattr(protocol, name, None))
    return False


def _require_checkable(protocol):
    if not getattr(protocol, "_is_runtime_protocol", False):
        raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")


class _ProtocolType(ABCMeta):
    def __init__(cls, *args, **keywords):
        super().__init__(*args, **keywords)
        if cls._is_protocol:
            bases = [base.__dict__ for base in cls.__mro__[:-1] if base is not Generic]
            names = {name for base in bases for name in (*base, *base.get("__annotations__", ()))}
            cls.__protocol_attrs__ = names - _NOT_MEMBERS

    def __instancecheck__(cls, value):
        if not cls._is_protocol:
            return ABCMeta.__subclasscheck__(cls, value.__class__)
        _require_checkable(cls)
        is_derived = ABCMeta.__subclasscheck__(cls, value.__class__)
        return is_derived or all([_provides(value, cls, name) for name in cls.__protocol_attrs__])

    def __subclasscheck__(cls, other):
        if cls._is_protocol:
            if not all([callable(getattr(cls, name, None)) for name in cls.__protocol_attrs__]):
                raise TypeError("Protocols with non-method members don't support issubclass()")
            _require_checkable(cls)
            if isinstance(other, type) and all([_declares(other, name) for name in cls.__protocol_attrs__]):
                return True
        return ABCMeta.__subclasscheck__(cls, other)


def _refuse_instances(self, *args, **keywords):
    cls = type(self)
    if cls._is_protocol:
        raise TypeError("Protocols cannot be instantiated")
    for base in cls.__mro__[:-1] if cls.__init__ is _refuse_instances else ():
        if base.__dict__.get("__init__", _refuse_instances) is not _refuse_instances:
            return base.__init__(self, *args, **keywords)


class Protocol(Generic, metaclass=_ProtocolType):
    """A base for classes that only list what an object must have."""

    __slots__ = ()
    _is_protocol = False

    def __init_subclass__(cls, *args, **keywords):
        super().__init_subclass__(*args, **keywords)
        cls._is_protocol = Protocol in cls.__bases__
        if not cls._is_protocol:
            return
        for base in cls.__bases__:
            if not (getattr(base, "_is_protocol", False) or base.__module__ in _PROTOCOL_MODULES):
                raise TypeError(f"Protocols can only inherit from other protocols, got {base!r}")
        if cls.__init__ is object.__init__:
            cls.__init__ = _refuse_instances


_PROTOCOL_MODULES = ("typing", "collections.abc", "contextlib")


def runtime_checkable(cls):
    """Lets isinstance() test for a protocol's members."""
    if not getattr(cls, "_is_protocol", False):
        raise TypeError(f"@runtime_checkable can be only applied to protocol classes, got {cls!r}")
    cls._is_runtime_protocol = True
    return cls


class _NamedTupleType(type):
    def __new__(mcls, name, bases, body):
        from collections import namedtuple

        if not bases:
            return super().__new__(mcls, name, bases, body)
        if any([base is not Generic and type(base) is not mcls for base in bases]):
            raise TypeError("can only inherit from a NamedTuple type and Generic")
        fields, with_defaults = body.get("__annotations__", {}), []
        for field in fields:
            if field in body:
                with_defaults.append(field)
            elif with_defaults:
                earlier = f"field{'s' * (len(with_defaults) > 1)} {', '.join(with_defaults)}"
                raise TypeError(f"Non-default namedtuple field {field} cannot follow default {earlier}")
        made = namedtuple(name, fields, defaults=[body[field] for field in with_defaults], module=body["__module__"])
        for key, value in body.items():
            if key in _KEPT_BY_NAMED_TUPLES:
                raise AttributeError("Cannot overwrite NamedTuple attribute " + key)
            if key not in fields and key != "__classcell__":
                setattr(made, key, value)
        made.__annotations__ = {field: as_type(annotation) for field, annotation in fields.items()}
        if Generic in bases:
            made.__bases__ = (tuple, Generic)
            made.__parameters__ = variables_in(body["__orig_bases__"])
            made.__class_getitem__ = Generic.__dict__["__class_getitem__"]
        return made

    def __call__(cls, typename, fields=None, /, **keywords):
        body = {"__annotations__": keywords if fields is None else dict(fields), "__module__": calling_module()}
        return _NamedTupleType(typename, (cls,), body)


_KEPT_BY_NAMED_TUPLES = (
    "__new__ __init__ __slots__ __getnewargs__ _fields _field_defaults _make _replace _asdict".split()
)


class NamedTuple(metaclass=_NamedTupleType):
    """A base for tuples whose fields are the annotated attributes."""


def _is_required(annotation, total):
    origin = getattr(annotation, "__origin__", None)
    if isinstance(annotation, AnnotatedAlias):
        return _is_required(origin, total)
    return origin is Required or (total and origin is not NotRequired)


class _TypedDictType(type):
    def __new__(mcls, name, bases, body, total=True):
        if any([base is not Generic and type(base) is not mcls for base in bases]):
            raise TypeError("cannot inherit from both a TypedDict type and a non-TypedDict base class")
        made = super().__new__(mcls, name, (Generic, dict) if Generic in bases else (dict,), body)
        annotations, required = {}, {}
        for base in bases:
            for key, annotation in base.__dict__.get("__annotations__", {}).items():
                annotations[key], required[key] = annotation, key in base.__required_keys__
        for key, annotation in body.get("__annotations__", {}).items():
            annotations[key], required[key] = as_type(annotation), _is_required(annotation, total)
        made.__annotations__, made.__total__ = annotations, total
        made.__required_keys__ = frozenset([key for key in required if required[key]])
        made.__optional_keys__ = frozenset([key for key in required if not required[key]])
        return made

    def __init__(cls, name, bases, body, total=True):
        pass

    def __call__(cls, /, *args, **keywords):
        if cls is not TypedDict:
            return dict(*args, **keywords)
        total = keywords.pop("total", True)
        body = {"__annotations__": dict(*args[1:], **keywords), "__module__": calling_module()}
        return _TypedDictType(args[0], (), body, total)

    def __subclasscheck__(cls, other):
        raise TypeError("TypedDict does not support instance and class checks")

    __instancecheck__ = __subclasscheck__


class TypedDict(metaclass=_TypedDictType):
    """A base for descriptions of dicts with fixed keys. Calling one makes a plain dict."""


def is_typeddict(tp):
    return isinstance(tp, _TypedDictType) and tp is not TypedDict
