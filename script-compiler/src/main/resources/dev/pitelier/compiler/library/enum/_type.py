"""The metaclass, which turns the values of a class body into members and then stands guard over them."""

import builtins

from _collections import calling_module

from enum._body import Body

__name__ = "enum"

_ABSENT = object()
_MappingProxy = type(type.__dict__)


class property(builtins.property):
    """A property of members that a member may share its name with, as with name and value."""

    def __set_name__(self, owner, name):
        self.name = name

    def __get__(self, instance, owner=None):
        if instance is not None:
            return self.fget(instance)
        if self.name not in owner._member_map_:
            raise AttributeError(f"{owner!r} has no attribute {self.name!r}")
        return owner._member_map_[self.name]

    def __set__(self, instance, value):
        if self.fset is None:
            raise AttributeError(f"<enum 'Enum'> cannot set attribute {self.name!r}")
        self.fset(instance, value)

    def __delete__(self, instance):
        if self.fdel is None:
            raise AttributeError(f"<enum 'Enum'> cannot delete attribute {self.name!r}")
        self.fdel(instance)


def _enum_base(name, bases):
    """The last base, which gives the behaviour; None while Enum itself is being made."""
    for base in bases:
        if isinstance(base, EnumType) and base._member_map_:
            raise TypeError(f"<enum {name!r}> cannot extend {base!r}")
    if bases and not isinstance(bases[-1], EnumType):
        raise TypeError("new enumerations should be created as `EnumName([mixin_type, ...] [data_type,] enum_type)`")
    return bases[-1] if bases else None


def _data_type(name, bases):
    """The class that members are also instances of, such as int for an IntEnum."""
    found = []
    for base in bases:
        if isinstance(base, EnumType):
            kind = base._member_type_
        else:
            makes_values = any(["__new__" in each.__dict__ for each in base.__mro__[:-1]])
            kind = base if makes_values or hasattr(base, "__dataclass_fields__") else object
        if kind is not object and kind not in found:
            found.append(kind)
    if len(found) > 1:
        raise TypeError(f"too many data types for {name!r}: {set(found)!r}")
    return found[0] if found else object


def _member_maker(attributes, bases, data_type):
    """The __new__ that makes members. Once they exist, a class's own __new__ only looks them up."""
    if "__new__" in attributes:
        attributes["__new_member__"] = attributes["__new__"]
        return attributes.pop("__new__")
    for base in bases:
        if hasattr(base, "__new_member__"):
            return base.__new_member__
    return data_type.__new__


def _value_repr(data_type):
    if hasattr(data_type, "__dataclass_fields__") and hasattr(data_type.__repr__, "__wrapped__"):
        names = [name for name, field in data_type.__dataclass_fields__.items() if field.repr]
        return lambda value: ", ".join([f"{name}={getattr(value, name)!r}" for name in names])
    return repr if data_type is object else data_type.__repr__


def _complete(cls, base, own):
    """A data type stands before the enum among the bases, so the enum's own ways must be put back in front."""
    data_type = cls._member_type_
    if any([each.__name__ == "ReprEnum" and each.__module__ == __name__ for each in cls.__bases__]):
        if data_type is object:
            raise TypeError("ReprEnum subclasses must be mixed with a data type (i.e. int, str, float, etc.)")
        text = data_type.__repr__ if data_type.__str__ is object.__str__ else data_type.__str__
        for name, method in (("__str__", text), ("__format__", data_type.__format__)):
            if name not in own:
                setattr(cls, name, method)
                own[name] = method
    for name in ("__repr__", "__str__", "__format__", "__reduce_ex__", *cls.__operators__):
        inherited = getattr(cls, name)
        if name not in own and inherited in (getattr(data_type, name, None), getattr(object, name, None)):
            setattr(cls, name, getattr(base, name))
    cls.__new__ = [each for each in cls.__mro__ if isinstance(each, EnumType)][-1].__dict__["__new__"]


class _Members:
    """Adds the members from __set_name__, so that they are there by the time of __init_subclass__."""

    def __init__(self, values, make):
        self.values, self.make = values, make

    def __set_name__(self, cls, own_name):
        type.__delattr__(cls, own_name)
        for name, value in self.values.items():
            self.add(cls, name, self.create(cls, name, value))

    def create(self, cls, name, value):
        data_type = cls._member_type_
        arguments = value if isinstance(value, tuple) and data_type is not tuple else (value,)
        made = object.__new__(cls) if self.make == object.__new__ else self.make(cls, *arguments)
        if not hasattr(made, "_value_"):
            object.__setattr__(made, "_value_", value if data_type is object else data_type(*arguments))
        object.__setattr__(made, "_name_", name)
        made.__init__(*arguments)
        return made

    def add(self, cls, name, made):
        earlier = cls._find_(made._value_)
        if earlier is not None:
            made = earlier
        elif cls.__lists__(made._value_):
            cls._member_names_.append(name)
        try:
            cls._value2member_map_.setdefault(made._value_, made)
        except TypeError:
            pass  # A value with no hash is found by search.
        if not any([isinstance(base.__dict__.get(name), property) for base in cls.__mro__]):
            type.__setattr__(cls, name, made)
        cls._member_map_[name] = made


class EnumType(type):
    @classmethod
    def __prepare__(metacls, cls, bases, **kwds):
        return Body(cls, getattr(_enum_base(cls, bases), "_generate_next_value_", None))

    def __new__(metacls, cls, bases, classdict, *, boundary=None, **kwds):
        attributes = classdict.attributes()
        order = attributes.pop("_order_", None)
        if "mro" in classdict.members or "" in classdict.members:
            raise ValueError(f"invalid enum member name(s) {'mro' if 'mro' in classdict.members else ''!r}")
        data_type = _data_type(cls, bases)
        if bases:
            attributes["_members_"] = _Members(classdict.members, _member_maker(attributes, bases, data_type))
        if boundary is not None:
            attributes["_boundary_"] = boundary
        attributes.update(_member_names_=[], _member_map_={}, _value2member_map_={}, _member_type_=data_type)
        attributes["_value_repr_"] = staticmethod(_value_repr(data_type))
        made = super().__new__(metacls, cls, bases, attributes, **kwds)
        if bases:
            _complete(made, bases[-1], attributes)
        order = order.replace(",", " ").split() if isinstance(order, str) else order
        listed = [name for name in order or () if name in made._member_names_ or name not in made._member_map_]
        if order is not None and listed != made._member_names_:
            raise TypeError(f"member order does not match _order_:\n  {made._member_names_!r}\n  {listed!r}")
        return made

    def _find_(cls, value):
        try:
            return cls._value2member_map_.get(value)
        except TypeError:
            return next((each for each in cls._member_map_.values() if each._value_ == value), None)

    def __call__(cls, value, names=_ABSENT, *values, module=None, qualname=None, type=None, start=1, boundary=None):
        """The member with a value; or, on a class with no members, a new enum of these names."""
        if cls._member_map_:
            return cls.__new__(cls, value if names is _ABSENT else (value, names, *values))
        if names is _ABSENT and type is None:
            raise TypeError(f"{cls} has no members; specify `names=()` if you meant to create a new, empty, enum")
        bases = (cls,) if type is None else (type, cls)
        body = cls.__class__.__prepare__(value, bases)
        body.update(_pairs(cls, () if names is _ABSENT or names is None else names, start))
        body.update(__module__=module or calling_module(), __qualname__=qualname or value)
        return cls.__class__(value, bases, body, boundary=boundary)

    def __getitem__(cls, name):
        return cls._member_map_[name]

    def __iter__(cls):
        return (cls._member_map_[name] for name in cls._member_names_)

    def __reversed__(cls):
        return (cls._member_map_[name] for name in reversed(cls._member_names_))

    def __len__(cls):
        return len(cls._member_names_)

    def __bool__(cls):
        return True

    def __contains__(cls, value):
        return isinstance(value, cls) or cls._find_(value) is not None

    @builtins.property
    def __members__(cls):
        return _MappingProxy(cls._member_map_)

    def __dir__(cls):
        own = "class contains doc getitem init_subclass iter len members module name qualname"
        names = {f"__{name}__" for name in own.split()} | set(cls._member_names_)
        return sorted(names if cls._member_type_ is object else names | set(dir(cls._member_type_)))

    def __repr__(cls):
        return f"<{cls.__noun__} {cls.__name__!r}>"

    def __setattr__(cls, name, value):
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member {name!r}")
        super().__setattr__(name, value)

    def __delattr__(cls, name):
        if name in cls._member_map_:
            raise AttributeError(f"{cls.__name__!r} cannot delete member {name!r}.")
        super().__delattr__(name)


def _pairs(cls, names, start):
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    if not (isinstance(names, (list, tuple)) and names and isinstance(names[0], str)):
        return names
    values = []
    for name in names:
        values.append(cls._generate_next_value_(name, start, len(values), values[:]))
    return zip(names, values, strict=True)
