"""How to make an object again, for the classes that leave __reduce__ to object."""

_METHOD = type((lambda self: 0).__get__(0))
_HEAP_TYPE = 1 << 9


def __newobj__(cls, *arguments):
    return cls.__new__(cls, *arguments)


def __newobj_ex__(cls, arguments, keywords):
    return cls.__new__(cls, *arguments, **keywords)


def reduce(x):
    cls = type(x)
    native = next(base for base in cls.__mro__ if not base.__flags__ & _HEAP_TYPE)
    if native is _METHOD:
        return native, (x.__func__, x.__self__)
    arguments, keywords = (), {}
    if hasattr(cls, "__getnewargs_ex__"):
        arguments, keywords = x.__getnewargs_ex__()
    elif hasattr(cls, "__getnewargs__"):
        arguments = x.__getnewargs__()
    elif native not in (object, list, dict):
        raise TypeError(f"cannot pickle '{cls.__name__}' object")
    return (
        __newobj_ex__ if keywords else __newobj__,
        (cls, arguments, keywords) if keywords else (cls, *arguments),
        x.__getstate__(),
        iter(x) if native is list else None,
        iter(x.items()) if native is dict else None,
    )
