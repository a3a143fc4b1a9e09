"""How a script on a lane acts on the game: through handles, which queue commands."""

import _workers

from _parallel import CALL, copies


class Handle(_workers.Handle):
    """A node of the game. Setting an attribute or calling a method is a command. A component can read its own."""

    def __repr__(self):
        return f"<node {self._node_id!r}>"

    def __eq__(self, other):
        return isinstance(other, Handle) and other._node_id == self._node_id

    def __hash__(self):
        return hash(self._node_id)

    def _unread(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return _Unread(self._node_id, name)


class _Unread:
    """An attribute of a node that is not known here. It can only be called."""

    def __init__(self, node_id, name):
        object.__setattr__(self, "_place", (node_id, name))

    def __call__(self, *arguments, **keywords):
        node_id, name = self._place
        _workers.queue(CALL, node_id, name, copies.pack((arguments, keywords), name + "()"))

    def _refuse(self, *_):
        node_id, name = self._place
        raise AttributeError(
            f"A worker cannot read {name} of the node {node_id!r}, only its own node's properties."
            " Have the game send it with proxy.set()."
        )

    __getattr__ = __setattr__ = __bool__ = __repr__ = __iter__ = __getitem__ = __float__ = __eq__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __lt__ = __gt__ = _refuse
