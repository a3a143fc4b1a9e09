"""Takes annotations apart, and works out those that are strings."""

import sys

from typing._aliases import (
    SUBSCRIPTED,
    Alias,
    AnnotatedAlias,
    ForwardRef,
    GenericAlias,
    LiteralAlias,
    Nickname,
    UnionType,
    as_type,
    signature_of,
)
from typing._classes import Generic
from typing._forms import Annotated, NotRequired, ParamSpecArgs, ParamSpecKwargs, Required

__name__ = "typing"


def get_origin(tp):
    """list for list[int], Union for Optional[int], and None for what has no subscript."""
    if isinstance(tp, AnnotatedAlias):
        return Annotated
    if isinstance(tp, (Alias, Nickname, GenericAlias, ParamSpecArgs, ParamSpecKwargs)):
        return tp.__origin__
    return UnionType if isinstance(tp, UnionType) else Generic if tp is Generic else None


def get_args(tp):
    if isinstance(tp, AnnotatedAlias):
        return (tp.__origin__, *tp.__metadata__)
    if not isinstance(tp, SUBSCRIPTED):
        return ()
    return signature_of(tp) if getattr(get_origin(tp), "__name__", "") == "Callable" else tp.__args__


def get_type_hints(obj, globalns=None, localns=None, include_extras=False):
    """The annotations of a class, function or module, with strings replaced by what they name."""
    hints = {}
    for owner in reversed(obj.__mro__) if isinstance(obj, type) else (obj,):
        if isinstance(owner, type):
            annotations = owner.__dict__.get("__annotations__", {})
            around = {**owner.__dict__, **getattr(sys.modules.get(owner.__module__), "__dict__", {})}
        elif callable(owner) or hasattr(owner, "__annotations__") or isinstance(owner, type(sys)):
            annotations = getattr(owner, "__annotations__", {})
            while hasattr(owner, "__wrapped__"):
                owner = owner.__wrapped__
            around = getattr(owner, "__globals__", None) or getattr(owner, "__dict__", {})
        else:
            raise TypeError(f"{obj!r} is not a module, class, method, or function.")
        names = {**(around if globalns is None else globalns), **(localns or {})}
        for name, annotation in annotations.items() if isinstance(annotations, dict) else ():
            hints[name] = _resolve(as_type(annotation), names, include_extras, ())
    return hints


def _resolve(tp, names, extras, pending):
    if isinstance(tp, ForwardRef) and tp not in pending:
        return _resolve(as_type(_Reader(tp.__forward_arg__, names).whole()), names, extras, (*pending, tp))
    if not isinstance(tp, SUBSCRIPTED) or isinstance(tp, LiteralAlias):
        return tp
    arguments = tuple([_resolve(as_type(each) if each else each, names, extras, pending) for each in tp.__args__])
    if not extras and get_origin(tp) in (Annotated, Required, NotRequired):
        return arguments[0]
    if arguments == tp.__args__:
        return tp
    if isinstance(tp, UnionType):
        joined = arguments[0]
        for member in arguments[1:]:
            joined |= member
        return joined
    return type(tp)(tp.__origin__, arguments) if isinstance(tp, GenericAlias) else tp.copy_with(arguments)


class _Reader:
    """Evaluates the part of Python that types are written in, since there is no eval."""

    CONSTANTS = {"None": None, "True": True, "False": False}

    def __init__(self, text, names):
        self.text, self.rest, self.names = text, text.strip(), names

    def whole(self):
        value = self.union()
        if self.rest:
            raise self.failure()
        return value

    def failure(self):
        return NotImplementedError(f"the annotation {self.text!r} needs eval(), which Pitelier does not have")

    def take(self, length):
        taken, self.rest = self.rest[:length], self.rest[length:].lstrip()
        return taken

    def accept(self, symbol):
        return self.rest.startswith(symbol) and self.take(len(symbol))

    def word(self):
        length = 0
        while length < len(self.rest) and (self.rest[length].isalnum() or self.rest[length] == "_"):
            length += 1
        if length == 0:
            raise self.failure()
        return self.take(length)

    def union(self):
        value = self.operand()
        while self.accept("|"):
            value = value | self.operand()
        return value

    def items(self, closer):
        """The values up to a closing bracket, and whether commas make a tuple of them."""
        values, has_comma = [], False
        while not self.accept(closer):
            values += self.union() if self.accept("*") else [self.union()]
            has_comma |= bool(self.accept(","))
        return values, has_comma or len(values) != 1

    def grouped(self, closer):
        values, is_tuple = self.items(closer)
        return tuple(values) if is_tuple else values[0]

    def operand(self):
        value = self.atom()
        while self.rest[:1] in (".", "["):
            value = getattr(value, self.word()) if self.take(1) == "." else value[self.grouped("]")]
        return value

    def atom(self):
        if self.accept("..."):
            return ...
        if self.accept("-"):
            return -self.atom()
        if self.accept("["):
            return self.items("]")[0]
        if self.accept("("):
            return self.grouped(")")
        if self.rest[:1] in ("'", '"'):
            end = self.rest.find(self.rest[0], 1)
            if end < 0 or "\\" in self.rest[:end]:
                raise self.failure()
            return self.take(end + 1)[1:-1]
        word = self.word()
        return int(word, 0) if word[0].isdigit() else self.lookup(word)

    def lookup(self, name):
        import builtins

        for names in (self.CONSTANTS, self.names, vars(builtins)):
            if name in names:
                return names[name]
        raise NameError(f"name '{name}' is not defined")
