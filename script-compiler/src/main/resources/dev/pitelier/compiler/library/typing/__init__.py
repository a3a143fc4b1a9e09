"""Types for annotations. Editors and checkers read them; a running program only carries them."""

# ruff: noqa: F401 (what is imported here is what this module offers)
import sys as _sys

from typing import _nicknames
from typing._aliases import ForwardRef, Union, Unpack
from typing._classes import (
    Generic,
    NamedTuple,
    Protocol,
    TypedDict,
    _generic_bases,
    is_typeddict,
    runtime_checkable,
)
from typing._forms import (
    Annotated,
    Any,
    ClassVar,
    Concatenate,
    Final,
    Literal,
    LiteralString,
    Never,
    NewType,
    NoReturn,
    NotRequired,
    Optional,
    ParamSpec,
    ParamSpecArgs,
    ParamSpecKwargs,
    Required,
    Self,
    TypeAlias,
    TypeAliasType,
    TypeGuard,
    TypeVar,
    TypeVarTuple,
    _constrained_type_var,
    _param_spec,
    _type_alias,
    _type_var,
)
from typing._hints import get_args, get_origin, get_type_hints

TYPE_CHECKING = False
AnyStr = TypeVar("AnyStr", bytes, str)
Text = str


def cast(typ, val):
    return val


def assert_type(val, typ, /):
    return val


def assert_never(arg, /):
    raise AssertionError(f"Expected code to be unreachable, but got: {arg!r}")


def reveal_type(obj, /):
    print(f"Runtime type is {type(obj).__name__!r}", file=_sys.stderr)
    return obj


def _only_declared(*args, **keywords):
    raise NotImplementedError("An @overload only declares a signature. End them with one that is not decorated.")


def overload(func):
    return _only_declared


def _marked(target, mark, value=True):
    try:
        setattr(target, mark, value)
    except (AttributeError, TypeError):
        pass
    return target


def final(f):
    return _marked(f, "__final__")


def override(method, /):
    return _marked(method, "__override__")


def no_type_check(arg):
    return _marked(arg, "__no_type_check__")


def dataclass_transform(**options):
    usual = {"eq_default": True, "order_default": False, "kw_only_default": False, "frozen_default": False}
    usual = {name: options.pop(name, value) for name, value in (usual | {"field_specifiers": ()}).items()}
    return lambda target: _marked(target, "__dataclass_transform__", usual | {"kwargs": options})


__all__ = [name for name in globals() if not name.startswith("_")] + _nicknames.NAMES


def __getattr__(name):
    if name not in _nicknames.NAMES:
        raise AttributeError(f"module 'typing' has no attribute '{name}'")
    made = globals()[name] = _nicknames.make(name)
    return made
