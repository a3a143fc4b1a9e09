"""Subscripted types, such as List[int], and what they share."""

from types import GenericAlias, NoneType, UnionType

__name__ = "typing"


def describe(value):
    """A type as it is written in an annotation."""
    if isinstance(value, type):
        return value.__qualname__ if value.__module__ == "builtins" else f"{value.__module__}.{value.__qualname__}"
    if isinstance(value, (list, tuple)):
        return f"[{describe_all(value)}]"
    return "..." if value is ... else value.__name__ if type(value) is type(describe) else repr(value)


def describe_all(values):
    return ", ".join([describe(value) for value in values])


def as_type(value):
    if isinstance(value, str):
        return ForwardRef(value)
    return NoneType if value is None else value


def as_types(values):
    return tuple([as_type(value) for value in (values if isinstance(values, tuple) else (values,))])


def variables_in(values):
    """The type variables in some arguments, each once, in order."""
    found = []
    for value in values:
        if isinstance(value, (list, tuple)):
            inner = variables_in(value)
        elif isinstance(value, type):
            inner = ()
        else:
            inner = (value,) if hasattr(value, "__typing_subst__") else getattr(value, "__parameters__", ())
        found += [variable for variable in inner if variable not in found]
    return tuple(found)


def assign(owner, variables, values):
    """The value for each variable. A TypeVarTuple takes any number of them, and a ParamSpec a list."""
    kinds = [type(variable).__name__ for variable in variables]
    values = [tuple(value) if isinstance(value, list) else value for value in values]
    if kinds == ["ParamSpec"] and not (len(values) == 1 and is_signature(values[0])):
        values = [tuple(values)]
    elif "TypeVarTuple" in kinds and len(values) >= len(kinds) - 1:
        start = kinds.index("TypeVarTuple")
        end = start + len(values) - len(kinds) + 1
        values[start:end] = [tuple(values[start:end])]
    if len(values) != len(variables):
        amount = "many" if len(values) > len(variables) else "few"
        raise TypeError(f"Too {amount} arguments for {owner}; actual {len(values)}, expected {len(variables)}")
    return dict(zip(variables, values, strict=True))


def is_signature(value):
    return value is ... or isinstance(value, tuple) or type(value).__name__ in ("ParamSpec", "_ConcatenateAlias")


def _substitute(arguments, chosen):
    result = []
    for argument in arguments:
        variables = variables_in([argument])
        if isinstance(argument, tuple):
            result.append(_substitute(argument, chosen))
        elif not variables:
            result.append(argument)
        elif argument is variables[0]:
            result.append(chosen[argument])
        elif isinstance(argument, UnpackAlias) and argument.__args__ == variables:
            result += chosen[variables[0]]
        else:
            values = []
            for variable in variables:
                values += chosen[variable] if type(variable).__name__ == "TypeVarTuple" else [chosen[variable]]
            result.append(argument[tuple(values)])
    return tuple(result)


def union_of(members):
    flat = []
    for member in as_types(members):
        for each in member.__args__ if isinstance(member, (UnionAlias, UnionType)) else (member,):
            if each not in flat:
                flat.append(each)
    if not flat:
        raise TypeError("Cannot take a Union of no types.")
    return flat[0] if len(flat) == 1 else UnionAlias(Union, tuple(flat))


class Joinable:
    """Lets | make a Union."""

    __slots__ = ()

    def __or__(self, other):
        return union_of((self, other))

    def __ror__(self, other):
        return union_of((other, self))


class ForwardRef(Joinable):
    """A type named by a string, as it may not exist yet."""

    def __init__(self, arg, is_argument=True, module=None, *, is_class=False):
        if not isinstance(arg, str):
            raise TypeError(f"Forward reference must be a string -- got {arg!r}")
        self.__forward_arg__, self.__forward_module__ = arg, module

    def __eq__(self, other):
        return self.__forward_arg__ == other.__forward_arg__ if isinstance(other, ForwardRef) else NotImplemented

    def __hash__(self):
        return hash(self.__forward_arg__)

    def __repr__(self):
        module = "" if self.__forward_module__ is None else f", module={self.__forward_module__!r}"
        return f"ForwardRef({self.__forward_arg__!r}{module})"


class SpecialForm(Joinable):
    """A word of the type system that is no class, such as Union or Final."""

    __iter__ = None

    def __init__(self, name, subscript=None):
        self._name = self.__name__ = self.__qualname__ = name
        self._subscript = subscript

    def __getitem__(self, arguments):
        if self._subscript is None:
            raise TypeError(f"{self} is not subscriptable")
        return self._subscript(self, arguments)

    def __repr__(self):
        return "typing." + self._name

    def __reduce__(self):
        return self._name

    def __call__(self, *args, **keywords):
        raise TypeError(f"Cannot instantiate {self!r}")

    def __mro_entries__(self, bases):
        raise TypeError(f"Cannot subclass {self!r}")

    def __instancecheck__(self, value):
        raise TypeError(f"{self} cannot be used with isinstance()")

    def __subclasscheck__(self, cls):
        raise TypeError(f"{self} cannot be used with issubclass()")


Union = SpecialForm("Union", lambda form, members: union_of(members))
Unpack = SpecialForm("Unpack", lambda form, packed: UnpackAlias(form, (packed,)))


class _Standing(Joinable):
    """Stands for its origin: in calls, among bases, and for attributes."""

    def __call__(self, *args, **keywords):
        if self._name in ("List", "Dict", "Set", "FrozenSet", "Tuple", "Type"):
            raise TypeError(f"Type {self._name} cannot be instantiated; use {self.__origin__.__name__}() instead")
        made = self.__origin__(*args, **keywords)
        try:
            made.__orig_class__ = self
        except AttributeError:
            pass
        return made

    def __getattr__(self, name):
        if name in ("__name__", "__qualname__"):
            return self._name or self.__origin__.__name__
        if name.startswith("__") and name.endswith("__"):
            raise AttributeError(name)
        return getattr(self.__origin__, name)

    def __mro_entries__(self, bases):
        from typing._classes import Generic, Protocol

        if isinstance(self.__origin__, SpecialForm):
            raise TypeError(f"Cannot subclass {self!r}")
        later = bases[[base is self for base in bases].index(True) + 1 :]
        leads_to_generic = any(
            [isinstance(base, _Standing) or Generic in getattr(base, "__mro__", ()) for base in later]
        )
        if self.__origin__ is Generic and (Protocol in bases or any([isinstance(base, _Standing) for base in later])):
            return ()
        origin = () if self.__origin__ in bases else (self.__origin__,)
        return (*origin, Generic) if self._name and not leads_to_generic else origin

    def __instancecheck__(self, value):
        return self.__subclasscheck__(type(value))

    def __deepcopy__(self, memo):
        return self


class Alias(_Standing):
    def __init__(self, origin, arguments, name=None):
        self.__origin__, self.__args__, self._name = origin, arguments, name
        self.__parameters__ = variables_in(arguments)

    def copy_with(self, arguments):
        return type(self)(self.__origin__, arguments, self._name)

    def __getitem__(self, values):
        if not self.__parameters__:
            raise TypeError(f"{self} is not a generic class")
        return self.copy_with(_substitute(self.__args__, assign(self, self.__parameters__, as_types(values))))

    def __iter__(self):
        yield Unpack[self]

    def _key(self):
        return self.__origin__, self.__args__

    def __eq__(self, other):
        return self._key() == other._key() if isinstance(other, Alias) else NotImplemented

    def __hash__(self):
        return hash(self._key())

    def __repr__(self):
        head = "typing." + self._name if self._name else describe(self.__origin__)
        return f"{head}[{describe_all(self.__args__) or '()'}]"

    def __subclasscheck__(self, cls):
        raise TypeError("Subscripted generics cannot be used with class and instance checks")


class UnionAlias(Alias):
    def copy_with(self, arguments):
        return union_of(arguments)

    def __eq__(self, other):
        if not isinstance(other, (UnionAlias, UnionType)):
            return NotImplemented
        return len(self.__args__) == len(other.__args__) and all([each in other.__args__ for each in self.__args__])

    def __hash__(self):
        return hash(frozenset(self.__args__))

    def __repr__(self):
        if len(self.__args__) == 2 and NoneType in self.__args__:
            return f"typing.Optional[{describe(self.__args__[self.__args__[0] is NoneType])}]"
        return super().__repr__()

    def __subclasscheck__(self, cls):
        return issubclass(cls, self.__args__)


class UnpackAlias(Alias):
    pass


class LiteralAlias(Alias):
    def _key(self):
        return frozenset([(value, type(value)) for value in self.__args__])


class _ConcatenateAlias(Alias):
    pass


class AnnotatedAlias(Alias):
    def __init__(self, origin, metadata):
        if isinstance(origin, AnnotatedAlias):
            origin, metadata = origin.__origin__, origin.__metadata__ + metadata
        super().__init__(origin, (origin,), "Annotated")
        self.__metadata__ = metadata

    def copy_with(self, arguments):
        return AnnotatedAlias(arguments[0], self.__metadata__)

    def _key(self):
        return "Annotated", self.__origin__, self.__metadata__

    def __mro_entries__(self, bases):
        return (self.__origin__,)

    def __repr__(self):
        return f"typing.Annotated[{describe(self.__origin__)}, {', '.join(map(repr, self.__metadata__))}]"


class CallableAlias(Alias):
    """Its __args__ are flat: the parameters' types, and then the result's."""

    def copy_with(self, arguments):
        flat = [each for argument in arguments for each in (argument if isinstance(argument, tuple) else (argument,))]
        return CallableAlias(self.__origin__, tuple(flat), self._name)

    def __repr__(self):
        return f"typing.Callable[{describe_all(signature_of(self))}]"


def signature_of(alias):
    *takes, gives = alias.__args__
    return takes[0] if len(takes) == 1 and is_signature(takes[0]) else takes, gives


class Nickname(_Standing):
    """An older name of a class, such as List. It takes a fixed number of arguments, or any if that is None."""

    __iter__ = None

    def __init__(self, origin, count, name):
        self.__origin__, self._count, self._name = origin, count, name

    def __getitem__(self, values):
        if self._name == "Callable":
            if not isinstance(values, tuple) or len(values) != 2:
                raise TypeError("Callable must be used as Callable[[arg, ...], result].")
            takes = values[0] if isinstance(values[0], list) else [values[0]]
            return CallableAlias(self.__origin__, as_types((*takes, values[1])), self._name)
        if self._count == 0:
            raise TypeError(f"{self} is not a generic class")
        if self._count is not None:
            assign(self, range(self._count), as_types(values))
        return Alias(self.__origin__, as_types(values), self._name)

    def __subclasscheck__(self, cls):
        return issubclass(cls.__origin__ if isinstance(cls, Nickname) else cls, self.__origin__)

    def __repr__(self):
        return "typing." + self._name


SUBSCRIPTED = (Alias, GenericAlias, UnionType)
