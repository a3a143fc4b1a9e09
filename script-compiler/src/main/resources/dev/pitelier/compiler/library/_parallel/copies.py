"""Deep copies that pass between VMs. Java copies the built-in kinds, and asks here about the others."""

import _workers

_FUNCTION = type(lambda: None)
_BUILT_IN = type(len)

# The module of this VM's side. It has handle_of(value) and node_with(id), and read and write for proxies.
side = None


class _Stuck(Exception):
    """Holds a value that cannot travel."""


def pack(value, name, dotted=False):
    """Bytes for unpack. The name is for errors, and `dotted` says that the value is a dict of attributes."""
    try:
        return _workers.encode(value, _reduce)
    except _Stuck as stuck:
        culprit = stuck.args[0]
    roots = [(part, f"{name}.{field}") for field, part in value.items()] if dotted else [(value, name)]
    raise TypeError(
        f"{_path_to(culprit, roots) or name} cannot travel between the game and a worker: it is a"
        f" {type(culprit).__name__}. Use plain data, nodes, proxies, or classes and functions at the top of a file."
    )


def unpack(data):
    return _workers.decode(data, _make, _fill)


def parts(value):
    """The ids of all that is mutable in a value."""
    return {id(part) for part in _workers.parts(value, _reduce)}


def find(module, qualified_name):
    found = _workers.load(module)
    for name in qualified_name.split("."):
        found = getattr(found, name)
    return found


def fields(value):
    """A new dict of an object's attributes, slots included."""
    found = _workers.fields(value)
    for kind in type(value).__mro__[:-1]:
        slots = getattr(kind, "__slots__", ())
        for name in (slots,) if isinstance(slots, str) else slots:
            if name.startswith("__") and not name.endswith("__"):
                name = f"_{kind.__name__.lstrip('_')}{name}"
            if not name.startswith("__") and hasattr(value, name):
                found[name] = getattr(value, name)
    return found


def assign(value, attributes):
    for name, part in attributes.items():
        object.__setattr__(value, name, part)


def is_member(value):
    """Whether it is a member of an enum, without importing that module."""
    return hasattr(type(value), "_member_map_")


def _reduce(value):
    """What _make needs, and what _fill needs or None."""
    kind = type(value)
    handle = side.handle_of(value)
    if handle:
        return handle, None
    if isinstance(value, type) or kind is _FUNCTION or kind is _BUILT_IN:
        module = getattr(value, "__module__", None)
        if not module or "<" in value.__qualname__:
            raise _Stuck(value)
        return ("name", module, value.__qualname__), None
    if is_member(value):
        return ("call", kind, value.value), None
    base = _workers.native_base(kind)
    recipe, items = ("new", kind), ()
    if kind is range:
        return ("call", range, value.start, value.stop, value.step), None
    if base is tuple:
        return ("new", kind, tuple(value)), None
    if isinstance(value, BaseException):
        recipe, items = ("new", kind), value.args
    elif base is dict:
        items = [part for pair in dict.items(value) for part in pair]
    elif base is list or base is set:
        items = value
    elif base is bytearray:
        items = (bytes(value),)
    elif base.__name__ == "deque":
        recipe, items = ("call", kind, (), value.maxlen), value
    elif base.__name__ == "Random":
        items = base.getstate(value)
    elif base is not object or "<" in kind.__qualname__:
        raise _Stuck(value)
    own = fields(value)
    return recipe, (tuple(own), tuple(own.values()), *items)


def _make(how, first, *rest):
    if how == "new":
        return _workers.native_base(first).__new__(first, *rest)
    if how == "name":
        return find(first, *rest)
    return first(*rest) if how == "call" else side.node_with(first)


def _fill(made, names, values, *items):
    for name, value in zip(names, values, strict=True):
        object.__setattr__(made, name, value)
    if not items:
        return
    base = _workers.native_base(type(made))
    if isinstance(made, BaseException):
        made.args = items
    elif base is dict:
        dict.update(made, zip(items[::2], items[1::2], strict=True))
    elif base is set:
        set.update(made, items)
    elif base.__name__ == "Random":
        base.setstate(made, items)
    else:
        base.extend(made, items[0] if base is bytearray else items)


def _path_to(culprit, queue):
    seen = set()
    for value, path in queue:
        if value is culprit:
            return path
        if id(value) in seen or side.handle_of(value):
            continue
        seen.add(id(value))
        # A long chain's path keeps its two ends.
        path = path if len(path) < 200 else path[:100] + "…" + path[-50:]
        if isinstance(value, dict):
            queue += [(part, f"{path}[{key!r}]") for key, part in value.items()]
        elif isinstance(value, (list, tuple, set, frozenset)):
            queue += [(part, f"{path}[{index}]") for index, part in enumerate(value)]
        queue += [(part, f"{path}.{name}") for name, part in fields(value).items()]
    return None
