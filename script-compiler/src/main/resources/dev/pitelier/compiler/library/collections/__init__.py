"""Containers beyond the built-in ones."""

from _collections import deque

from collections._dicts import Counter, OrderedDict, defaultdict
from collections._namedtuple import namedtuple

_LAZY = ["ChainMap", "UserDict", "UserList", "UserString"]
__all__ = ["Counter", "OrderedDict", "defaultdict", "deque", "namedtuple"]
__all__ += _LAZY


def __getattr__(name):
    # These rest on the abstract classes, which take a while to build and which few games need.
    if name in _LAZY:
        import collections._wrappers as wrappers

        return getattr(wrappers, name)
    raise AttributeError(f"module 'collections' has no attribute '{name}'")
