"""The namespace of an enum's class body, which tells members from methods as they are assigned."""

__name__ = "enum"

_UNSET = object()
_SETTINGS = ("_order_", "_generate_next_value_", "_numeric_repr_", "_missing_", "_ignore_", "_iter_member_")


class auto:
    """Stands for the next value."""

    def __init__(self, value=_UNSET):
        self.value = value

    def __repr__(self):
        return f"auto({'_auto_null' if self.value is _UNSET else repr(self.value)})"


class member:
    """Makes a member of what would not be one, such as a function."""

    def __init__(self, value):
        self.value = value


class nonmember:
    """Keeps a value a plain attribute of the class."""

    def __init__(self, value):
        self.value = value


def _has_underscores(name, count):
    inner = name.strip("_")
    return inner != "" and name == "_" * count + inner + "_" * count


def _is_descriptor(value):
    return hasattr(value, "__get__") or hasattr(value, "__set__") or hasattr(value, "__delete__")


class Body(dict):
    def __init__(self, class_name, next_value):
        self.members = {}
        self._private_prefix = f"_{class_name}__"
        self._next_value = next_value
        self._values = []
        self._ignored = []
        self._has_generated = False

    def attributes(self):
        return {name: value for name, value in self.items() if name not in self.members and name not in self._ignored}

    def update(self, members=(), **more):
        for name, value in [*(members.items() if hasattr(members, "items") else members), *more.items()]:
            self[name] = value

    def __setitem__(self, name, value):
        if name.startswith(self._private_prefix) and not name.endswith("__"):
            pass
        elif _has_underscores(name, 1):
            self._apply_setting(name, value)
        elif _has_underscores(name, 2):
            name = "_order_" if name == "__order__" else name
        elif name in self.members or (name in self and not _is_descriptor(value) and name not in self._ignored):
            raise TypeError(f"{name!r} already defined as {self[name]!r}")
        elif isinstance(value, nonmember):
            value = value.value
        elif name not in self._ignored and not _is_descriptor(value):
            value = self.members[name] = self._resolve(name, value.value if isinstance(value, member) else value)
        dict.__setitem__(self, name, value)

    def _apply_setting(self, name, value):
        if name not in _SETTINGS:
            raise ValueError(f"_sunder_ names, such as {name!r}, are reserved for future Enum use")
        if name == "_generate_next_value_":
            if self._has_generated:
                raise TypeError("_generate_next_value_ must be defined before members")
            self._next_value = value
        elif name == "_ignore_":
            names = value.replace(",", " ").split() if isinstance(value, str) else list(value)
            late = set(names) & set(self.members)
            if late:
                raise ValueError(f"_ignore_ cannot specify already set names: {late!r}")
            self._ignored = [*names, name]

    def _resolve(self, name, value):
        if isinstance(value, auto):
            return self._generate(name, value)
        if isinstance(value, tuple) and any([isinstance(item, auto) for item in value]):
            items = [self._generate(name, item) if isinstance(item, auto) else item for item in value]
            return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
        self._values.append(value)
        return value

    def _generate(self, name, request):
        if request.value is _UNSET:
            request.value = self._next_value(name, 1, len(self.members), self._values[:])
            self._has_generated = True
        self._values.append(request.value)
        return request.value
