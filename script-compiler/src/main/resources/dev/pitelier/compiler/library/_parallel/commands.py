"""How a script on a lane acts on the game: through handles, which queue commands."""

from _workers import Vec2

from _parallel import CALL, SET, copies

MAX_COMMANDS = 100_000

_SCALARS = (float, int, bool, str, type(None))

# The lane's answer so far, how long it may get in this turn, and whose turn it is. In a job, that is nobody's.
outbox = []
limit = 0
current = None


def queue(kind, first, name, value):
    if current is None:
        raise RuntimeError("A background job cannot reach the game. Return a result instead.")
    if len(outbox) >= limit:
        raise RuntimeError(f"One hook may give at most {MAX_COMMANDS:,} commands.")
    outbox.append((current.serial, kind, first, name, value))


class Handle:
    """A node of the game. Setting an attribute or calling a method is a command."""

    def __init__(self, node_id):
        object.__setattr__(self, "_node_id", node_id)

    def __repr__(self):
        return f"<node {self._node_id!r}>"

    def __eq__(self, other):
        return isinstance(other, Handle) and other._node_id == self._node_id

    def __hash__(self):
        return hash(self._node_id)

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return _Unread(self._node_id, name)

    def __setattr__(self, name, value):
        kind = type(value)
        if kind is Vec2:
            value = value.copy()
        elif kind not in _SCALARS:
            value = copies.pack(value, name)
        queue(SET, self._node_id, name, value)


class OwnNode(Handle):
    """A component's own node, whose properties it can also read."""

    def __init__(self, node_id):
        super().__init__(node_id)
        # What the game last said, what this turn has set, and each vector that it has read with its value then.
        for name in ("_known", "_set", "_lent"):
            object.__setattr__(self, name, {})

    def __getattr__(self, name):
        if name in self._lent:
            return self._lent[name][0]
        if name not in self._known:
            return super().__getattr__(name)
        value = self._set[name] if name in self._set else self._known[name]
        if type(self._known[name]) is Vec2:
            value = Vec2(value)
            self._lent[name] = value, value.copy()
        return list(value) if type(value) is list else value

    def __setattr__(self, name, value):
        super().__setattr__(name, value)
        if name in self._lent:
            vector, base = self._lent[name]
            vector.x, vector.y = base.x, base.y = value
        else:
            self._set[name] = value.copy() if type(value) is Vec2 else value


def settle(node):
    """Ends a turn. A vector that was changed in place, as in `position.x += 1`, becomes a command."""
    for name, (vector, base) in node._lent.items():
        if vector != base:
            queue(SET, node._node_id, name, vector.copy())


class _Unread:
    """An attribute of a node that is not known here. It can only be called."""

    def __init__(self, node_id, name):
        object.__setattr__(self, "_place", (node_id, name))

    def __call__(self, *arguments, **keywords):
        node_id, name = self._place
        queue(CALL, node_id, name, copies.pack((arguments, keywords), name + "()"))

    def _refuse(self, *_):
        node_id, name = self._place
        raise AttributeError(
            f"A worker cannot read {name} of the node {node_id!r}, only its own node's properties."
            " Have the game send it with proxy.set()."
        )

    __getattr__ = __setattr__ = __bool__ = __repr__ = __iter__ = __getitem__ = __float__ = __eq__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __lt__ = __gt__ = _refuse
