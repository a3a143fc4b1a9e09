"""Hot reload on a lane: a component's objects take their newly loaded classes."""

import _workers

from _parallel import commands, copies


def _successor(kind):
    """The newly loaded class of this one's name, or itself."""
    try:
        found = kind if "<" in kind.__qualname__ else copies.find(kind.__module__, kind.__qualname__)
    except (AttributeError, ImportError):
        return kind
    return found if isinstance(found, type) else kind


def migrate(root):
    """Moves all that an object holds to the new classes, in place, so that a waiting coroutine still shares it.

    Returns all that it met on the way.
    """
    queue, classes, seen = [root], [], {id(root)}

    def renewed(value):
        if copies.is_member(value):
            return getattr(_successor(type(value)), value.name or "", value)
        if not isinstance(value, (int, float, str, commands.Handle)) and id(value) not in seen:
            seen.add(id(value))
            (classes if isinstance(value, type) else queue).append(value)
        return value

    for value in queue:
        if isinstance(value, list):
            value[:] = [renewed(item) for item in value]
        elif isinstance(value, dict):
            pairs = [(renewed(key), renewed(item)) for key, item in value.items()]
            dict.clear(value)
            dict.update(value, pairs)
        elif isinstance(value, (tuple, set, frozenset)):
            for item in value:
                renewed(item)
        if (kind := _successor(type(value))) is not type(value):
            object.__setattr__(value, "__class__", kind)
        copies.assign(value, {name: renewed(item) for name, item in _workers.fields(value).items()})
    return queue + classes
