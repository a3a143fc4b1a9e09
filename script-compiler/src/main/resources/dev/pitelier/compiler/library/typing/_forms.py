"""The words of the type system. None of them checks anything while a program runs."""

from _collections import calling_module

from typing._aliases import (
    Alias,
    AnnotatedAlias,
    GenericAlias,
    Joinable,
    LiteralAlias,
    SpecialForm,
    UnionType,
    Unpack,
    _ConcatenateAlias,
    as_type,
    as_types,
    union_of,
)

__name__ = "typing"


def _single(form, argument):
    if isinstance(argument, tuple):
        verb = "requires a" if form is Optional else "accepts only"
        raise TypeError(f"{form} {verb} single type. Got {argument!r}.")
    return as_type(argument)


def _qualified(form, argument):
    return Alias(form, (_single(form, argument),))


def _literal(form, arguments):
    values = []
    for argument in arguments if isinstance(arguments, tuple) else (arguments,):
        for value in argument.__args__ if isinstance(argument, LiteralAlias) else (argument,):
            if not any([type(value) is type(seen) and value == seen for seen in values]):
                values.append(value)
    return LiteralAlias(form, tuple(values))


Optional = SpecialForm("Optional", lambda form, argument: union_of((_single(form, argument), None)))
Literal = SpecialForm("Literal", _literal)
Concatenate = SpecialForm("Concatenate", lambda form, arguments: _ConcatenateAlias(form, as_types(arguments)))
ClassVar = SpecialForm("ClassVar", _qualified)
Final = SpecialForm("Final", _qualified)
Required = SpecialForm("Required", _qualified)
NotRequired = SpecialForm("NotRequired", _qualified)
TypeGuard = SpecialForm("TypeGuard", _qualified)
NoReturn = SpecialForm("NoReturn")
Never = SpecialForm("Never")
Self = SpecialForm("Self")
LiteralString = SpecialForm("LiteralString")
TypeAlias = SpecialForm("TypeAlias")


class _AnyType(type):
    def __instancecheck__(cls, value):
        if cls is Any:
            raise TypeError("typing.Any cannot be used with isinstance()")
        return super().__instancecheck__(value)

    def __repr__(cls):
        return "typing.Any" if cls is Any else super().__repr__()


class Any(metaclass=_AnyType):
    def __new__(cls, *args, **keywords):
        if cls is Any:
            raise TypeError("Any cannot be instantiated")
        return super().__new__(cls)


class Annotated:
    def __class_getitem__(cls, arguments):
        if not isinstance(arguments, tuple) or len(arguments) < 2:
            raise TypeError("Annotated[...] should be used with at least two arguments (a type and an annotation).")
        return AnnotatedAlias(as_type(arguments[0]), arguments[1:])


class _Named(Joinable):
    def __reduce__(self):
        return self.__name__

    def __mro_entries__(self, bases):
        raise TypeError(f"Cannot subclass an instance of {type(self).__name__}")


class _Variable(_Named):
    def __init__(self, name, *, bound=None, covariant=False, contravariant=False, infer_variance=False):
        if covariant and contravariant:
            raise ValueError("Bivariant types are not supported.")
        if infer_variance and (covariant or contravariant):
            raise ValueError("Variance cannot be specified with infer_variance.")
        self.__name__ = name
        self.__covariant__, self.__contravariant__ = bool(covariant), bool(contravariant)
        self.__infer_variance__ = bool(infer_variance)
        self._bound = _once(lambda: None if bound is None else as_type(bound))

    __bound__ = property(lambda self: self._bound())

    def __typing_subst__(self, value):
        return value

    def __repr__(self):
        sign = "" if self.__infer_variance__ else "+" if self.__covariant__ else "-" if self.__contravariant__ else "~"
        return sign + self.__name__


def _once(compute):
    known = []

    def get():
        if not known:
            known.append(compute())
        return known[0]

    return get


class TypeVar(_Variable):
    def __init__(self, name, *constraints, **options):
        if len(constraints) == 1:
            raise TypeError("A single constraint is not allowed")
        if constraints and options.get("bound") is not None:
            raise TypeError("Constraints cannot be combined with bound=...")
        super().__init__(name, **options)
        self._constraints = lambda: constraints

    __constraints__ = property(lambda self: self._constraints())


class _PartOfParameters:
    def __init__(self, origin):
        self.__origin__ = origin

    def __eq__(self, other):
        return self.__origin__ == other.__origin__ if type(other) is type(self) else NotImplemented

    def __repr__(self):
        return f"{self.__origin__.__name__}.{type(self).__name__.removeprefix('ParamSpec').lower()}"


class ParamSpecArgs(_PartOfParameters):
    pass


class ParamSpecKwargs(_PartOfParameters):
    pass


class ParamSpec(_Variable):
    args = property(ParamSpecArgs)
    kwargs = property(ParamSpecKwargs)


class TypeVarTuple(_Named):
    def __init__(self, name):
        self.__name__ = name

    def __typing_subst__(self, value):
        raise TypeError("Substitution of bare TypeVarTuple is not supported")

    def __iter__(self):
        yield Unpack[self]

    def __repr__(self):
        return self.__name__


class TypeAliasType(_Named):
    """What a type statement makes. Its value is worked out when first asked for."""

    def __init__(self, name, value, *, type_params=()):
        self.__name__, self.__type_params__, self.__module__ = name, type_params, calling_module()
        self._value = lambda: value

    __value__ = property(lambda self: self._value())
    __parameters__ = property(lambda self: _unpacked(self.__type_params__))

    def __or__(self, other):
        return UnionType._join(self, other)

    def __ror__(self, other):
        return UnionType._join(other, self)

    def __getitem__(self, arguments):
        if not self.__type_params__:
            raise TypeError("Only generic type aliases are subscriptable")
        return GenericAlias(self, arguments)

    def __repr__(self):
        return self.__name__


class NewType(_Named):
    """A name for a type that checkers keep apart from it. Calling it gives back the argument."""

    def __init__(self, name, tp):
        self.__name__ = self.__qualname__ = name
        self.__supertype__, self.__module__ = tp, calling_module()

    def __call__(self, value):
        return value

    def __repr__(self):
        return f"{self.__module__}.{self.__qualname__}"


def _unpacked(variables):
    return tuple([Unpack[each] if isinstance(each, TypeVarTuple) else each for each in variables])


# The compiler calls the rest by name, for type parameters and type statements. Their arguments are lazy.


def _type_var(name, bound=None):
    made = TypeVar(name, infer_variance=True)
    if bound is not None:
        made._bound = _once(bound)
    return made


def _constrained_type_var(name, constraints):
    made = _type_var(name)
    made._constraints = _once(constraints)
    return made


def _param_spec(name):
    return ParamSpec(name, infer_variance=True)


def _type_alias(name, parameters, value):
    made = TypeAliasType(name, None, type_params=parameters)
    made._value, made.__module__ = _once(value), value.__module__
    return made
