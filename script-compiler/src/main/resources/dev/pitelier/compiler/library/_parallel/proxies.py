"""Reaching a parallel component's state by its key."""

from _parallel import copies


class State:
    """A copy of a component's attributes."""

    def __init__(self, attributes):
        self.__dict__.update(attributes)

    def __repr__(self):
        return "State(" + ", ".join(f"{name}={value!r}" for name, value in vars(self).items()) + ")"


class Proxy:
    def __init__(self, key):
        if not isinstance(key, str):
            raise TypeError(f"proxy() needs a key, which is a str, or a parallel component, not {type(key).__name__}.")
        self.key = key
        self._copy = None
        self._original = b""

    def __repr__(self):
        return f"<Proxy {self.key!r}>"

    def __eq__(self, other):
        return isinstance(other, Proxy) and other.key == self.key

    def __hash__(self):
        return hash(self.key)

    async def get(self):
        answer = await copies.side.read(self.key)
        if answer is None:
            raise KeyError(f"No parallel component has the key {self.key!r}.")
        if isinstance(answer, str):
            raise TypeError(answer)
        self._original = answer
        self._copy = State(copies.unpack(answer))
        return self._copy

    def wb(self):
        if self._copy is None:
            raise RuntimeError("There is no copy to write back. First call: data = await proxy.get()")
        now = vars(self._copy)
        current = copies.pack(now, self.key, True)
        before = copies.unpack(self._original)
        changed = {
            name: value
            for name, value in now.items()
            if name not in before or copies.pack(value, name) != copies.pack(before[name], name)
        }
        _add_sharers(changed, now)
        copies.side.write(self.key, copies.pack(changed, self.key, True), [name for name in before if name not in now])
        self._original = current

    def set(self, **fields):
        copies.side.write(self.key, copies.pack(fields, self.key, True), [])


def _add_sharers(changed, attributes):
    """An attribute that shares a part with a changed one goes back with it, or the two would come apart."""
    others = {name: copies.parts(value) for name, value in attributes.items() if name not in changed}
    reached = copies.parts(changed)
    while sharers := [name for name, parts in others.items() if not parts.isdisjoint(reached)]:
        for name in sharers:
            changed[name] = attributes[name]
            reached |= others.pop(name)
