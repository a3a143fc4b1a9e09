"""Tuples with named fields."""

from keyword import iskeyword

from _collections import calling_module


def _checked_names(typename, names, rename):
    if rename:
        for at, name in enumerate(names):
            if not name.isidentifier() or iskeyword(name) or name[0] == "_" or name in names[:at]:
                names[at] = f"_{at}"
    for name in (typename, *names):
        if not name.isidentifier():
            raise ValueError(f"Type names and field names must be valid identifiers: {name!r}")
        if iskeyword(name):
            raise ValueError(f"Type names and field names cannot be a keyword: {name!r}")
    for at, name in enumerate(names):
        if name[0] == "_" and not rename:
            raise ValueError(f"Field names cannot start with an underscore: {name!r}")
        if name in names[:at]:
            raise ValueError(f"Encountered duplicate field name: {name!r}")
    return tuple(names)


def _bind(typename, fields, defaults, args, keywords):
    """The values of all fields, with the errors of a function that had them as parameters."""
    caller = typename + ".__new__()"
    for name in keywords:
        if name not in fields:
            raise TypeError(f"{caller} got an unexpected keyword argument '{name}'")
        if name in fields[: len(args)]:
            raise TypeError(f"{caller} got multiple values for argument '{name}'")
    most = len(fields) + 1
    if len(args) > len(fields):
        takes = f"from {most - len(defaults)} to {most}" if defaults else most
        raise TypeError(f"{caller} takes {takes} positional argument{'s' * (most > 1)} but {len(args) + 1} were given")
    given = dict(zip(reversed(fields), reversed(defaults), strict=False)) | keywords
    missing = [repr(name) for name in fields[len(args) :] if name not in given]
    if missing:
        listed = ", ".join([*missing[:-1], "and " + missing[-1]]) if len(missing) > 2 else " and ".join(missing)
        plural = "s" * (len(missing) > 1)
        raise TypeError(f"{caller} missing {len(missing)} required positional argument{plural}: {listed}")
    return (*args, *[given[name] for name in fields[len(args) :]])


class _tuplegetter:
    def __init__(self, index):
        self._index = index
        self.__doc__ = f"Alias for field number {index}"

    def __get__(self, instance, owner=None):
        return self if instance is None else _item(instance, self._index)

    def __set__(self, instance, value):
        raise AttributeError("can't set attribute")

    def __delete__(self, instance):
        raise AttributeError("can't delete attribute")


_item = tuple.__getitem__


def _make(cls, iterable):
    made = tuple.__new__(cls, iterable)
    if len(made) != len(cls._fields):
        raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(made)}")
    return made


def _replace(self, /, **changes):
    values = [changes.pop(name, value) for name, value in zip(self._fields, self, strict=True)]
    if changes:
        raise ValueError(f"Got unexpected field names: {list(changes)!r}")
    return self._make(values)


def _asdict(self):
    return dict(zip(self._fields, self, strict=True))


def _show(self):
    shown = [f"{name}={value!r}" for name, value in _asdict(self).items()]
    return f"{type(self).__name__}({', '.join(shown)})"


def namedtuple(typename, field_names, *, rename=False, defaults=None, module=None):
    """A new subclass of tuple whose items can also be read by name."""
    if isinstance(field_names, str):
        field_names = field_names.replace(",", " ").split()
    typename = str(typename)
    fields = _checked_names(typename, [str(name) for name in field_names], rename)
    size = len(fields)
    defaults = () if defaults is None else tuple(defaults)
    if len(defaults) > size:
        raise TypeError("Got more default values than field names")

    def __new__(cls, /, *args, **keywords):
        if keywords or len(args) != size:
            args = _bind(typename, fields, __new__.__defaults__ or (), args, keywords)
        return tuple.__new__(cls, args)

    __new__.__defaults__ = defaults or None
    members = {
        "__module__": calling_module() if module is None else module,
        "__doc__": f"{typename}({', '.join(fields)}{',' * (size == 1)})",
        "__slots__": (),
        "__match_args__": fields,
        "__new__": __new__,
        "__repr__": _show,
        "__getnewargs__": lambda self: tuple(self),
        "_fields": fields,
        "_field_defaults": dict(zip(fields[size - len(defaults) :], defaults, strict=True)),
        "_make": classmethod(_make),
        "_replace": _replace,
        "_asdict": _asdict,
    }
    return type(typename, (tuple,), members | {name: _tuplegetter(at) for at, name in enumerate(fields)})
