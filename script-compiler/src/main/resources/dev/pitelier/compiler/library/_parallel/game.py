"""The game's side. A ParallelComponent here only stands for one on a lane, and queues the hooks that it hears of.

After each round of hooks, `_step` answers reads, runs the queued turns on all lanes at once, and carries out the commands
that come back, in the order in which the components started.
"""

import sys

import _workers
import pite

from _parallel import (
    ANSWER,
    CALL,
    DROP,
    EMIT,
    ENABLE,
    HOOK,
    PARK,
    PRINT,
    READ,
    RELOAD,
    START,
    WAIT,
    WRITE,
    copies,
    jobs,
)
from _parallel.jobs import Job, background
from _parallel.proxies import Proxy

__all__ = ["Job", "ParallelComponent", "Proxy", "background", "proxy"]

_own = object.__getattribute__

_by_key = {}
_leaving = {}

# What waits for the next step. Keys are looked up only then, so a script may name a component that starts after it.
_changes = {}
_writes = []
_reads = []

# The answers to the reads under way.
_states = {}


def _tell(remote, *letter):
    _changes.setdefault(remote.lane, []).append((remote.seat, *letter))


def _is_gone(remote):
    return not pite.is_valid(remote.node) or all(
        other is not remote.component for other in remote.node.get_components(ParallelComponent)
    )


def _report(remote, file, line, message, traceback):
    file = file or getattr(sys.modules.get(type(remote.component).__module__), "__file__", "")
    _workers.report(True, _workers.node_id(remote.node), file, line, message, traceback)


def _remote(component):
    # One that a hot reload has made parallel is past its _ready, and starts at its next hook.
    return _workers.remote_of(component) or _launch(component)


def _relay(name):
    def relay(component, *arguments):
        _workers.queue(_remote(component), HOOK, name, copies.pack(arguments, name) if arguments else ())

    return relay


def _launch(component):
    kind = type(component)
    if "<" in kind.__qualname__:
        raise TypeError(f"A worker cannot find {kind.__name__}. Define it at the top of a file.")
    key = _free_key(component)
    state = copies.pack(_state(component) | {"key": key}, kind.__name__, True)
    _forget_state(component)
    remote = _by_key[key] = _workers.enlist(component, component.node, key)
    _tell(remote, START, (kind.__module__, kind.__qualname__), _workers.node_id(remote.node), state)
    _workers.queue(remote, HOOK, "_ready", ())
    return remote


def _leave(component):
    remote = _remote(component)
    _workers.queue(remote, HOOK, "_exit_tree", ())
    _leaving[remote] = None


class ParallelComponent(pite.Component):
    key = ""

    __pite_relays__ = {
        "_ready": _launch,
        "_exit_tree": _leave,
        **{name: _workers.delta_relay(HOOK, name, _launch) for name in ("_process", "_physics_process")},
        **{
            name: _relay(name)
            for name in ("_on_enable", "_on_disable", "_on_collision_start", "_on_collision_stay", "_on_collision_end")
        },
    }

    def __init_subclass__(cls, **keywords):
        super().__init_subclass__(**keywords)
        if "_draw" in vars(cls):
            raise TypeError(f"{cls.__name__} runs on a worker, which cannot draw. Move _draw to the node's script.")

    def __getattribute__(self, name):
        remote = _workers.remote_of(self)
        if remote is not None and name == "key":
            return remote.key
        if remote is not None and not _stays(self, name):
            raise _elsewhere(self, name, "Read it from a copy: data = await pite.proxy(component).get()")
        return _own(self, name)

    def __setattr__(self, name, value):
        if _workers.remote_of(self) and not _stays(self, name):
            raise _elsewhere(self, name, f"Write it with pite.proxy(component).set({name}=…)")
        object.__setattr__(self, name, value)


def _stays(component, name):
    """Whether an attribute is still the game's once the component has started."""
    return (
        name in ("node", "enabled", "get_node", "get_component")
        or name.startswith("__")
        or isinstance(getattr(type(component), name, None), pite.Signal)
    )


def _elsewhere(component, name, fix):
    return AttributeError(f"This {type(component).__name__} lives on a worker, and so does its {name}. {fix}")


def _state(component):
    return {name: value for name, value in _workers.fields(component).items() if not isinstance(value, pite.Signal)}


def _forget_state(component):
    for name in _state(component):
        object.__delattr__(component, name)


def _free_key(component):
    def is_taken(key):
        return key in _by_key and not _is_gone(_by_key[key])

    key = component.key
    if not isinstance(key, str):
        raise TypeError(f"key must be a str, not {type(key).__name__}.")
    if is_taken(key):
        raise ValueError(f"Another parallel component has the key {key!r}. Give each its own.")
    if not key:
        key = stem = _workers.node_id(component.node)
        number = 1
        while is_taken(key):
            number += 1
            key = f"{stem}:{number}"
    return key


def proxy(key):
    if isinstance(key, ParallelComponent):
        key = key.key or _workers.node_id(key.node)
    return Proxy(key)


def handle_of(value):
    if isinstance(value, (Proxy, ParallelComponent)):
        return "call", Proxy, value.key or _workers.node_id(value.node)
    node = _workers.node_id(value)
    return node and ("node", node)


node_with = _workers.find
unpack = copies.unpack


def read(key):
    waiter, finish = _workers.waiter()
    _reads.append((key, finish))
    return waiter


def write(key, data, removed):
    _writes.append((key, data, removed))


def _step(patched, reloaded):
    if patched:
        _follow_edits(reloaded)
    if _workers.arrived:
        yield from jobs.hand_over()
    if _reads:
        yield from _answer_reads()
    if _writes or _changes or _workers.has_turns():
        yield from _trade(True)
    # A command may have freed the node a moment ago, and then its last turns are still to come.
    for remote in [remote for remote in _leaving if not remote.has_turns and _is_gone(remote)]:
        _drop(remote)


def _follow_edits(reloaded):
    for remote in _workers.remotes():
        if reloaded:
            _tell(remote, RELOAD)
        # The engine has put edited fields, and new ones, on the stand-in.
        if edits := _state(remote.component):
            _forget_state(remote.component)
            _tell(remote, WRITE, copies.pack(edits, remote.key, True), [])


def _post_writes():
    for key, data, removed in _writes:
        if key in _by_key:
            _tell(_by_key[key], WRITE, data, removed)
        else:
            _workers.report(False, "", "", 0, f"No parallel component has the key {key!r}, so a write was dropped.", "")
    _writes.clear()


def _trade(with_turns):
    """Sends the lanes their mail, yields until all have answered, which holds up the frame, and obeys them."""
    _post_writes()
    _workers.send(_changes, with_turns)
    _changes.clear()
    while not _workers.collect():
        yield True
    _workers.obey(copies.side)


def _answer_reads():
    asked = [(_by_key.get(key), key, finish) for key, finish in _reads]
    # A component is first read after its _ready.
    _reads[:] = [(key, finish) for remote, key, finish in asked if remote and not remote.is_ready]
    asked = [(remote, finish) for remote, _, finish in asked if not remote or remote.is_ready]
    _post_writes()
    for remote in {remote: None for remote, _ in asked if remote}:
        _tell(remote, READ)
    yield from _trade(False)
    for remote, finish in asked:
        finish(_states.get(remote))
    _states.clear()


def carry_out(remote, kind, first, name, value):
    """Any command but one that sets an attribute."""
    if kind == ANSWER:
        _states[remote] = value
    elif kind == CALL:
        arguments, keywords = unpack(value)
        if (node := _workers.find(first)) is not None:
            result = getattr(node, name)(*arguments, **keywords)
            if type(result).__name__ == "coroutine":
                pite.start(result)
    elif kind == WRITE:
        write(first, value, name)
    elif kind == READ:
        _reads.append((first, lambda state: _workers.queue(remote, ANSWER, name, state)))
    elif kind == WAIT:
        pite.start(_wait(remote, name, first))
    elif kind == EMIT:
        if pite.is_valid(remote.node):
            getattr(remote.component, name).emit(*unpack(value))
    elif kind == ENABLE:
        remote.component.enabled = value
    elif kind == PRINT:
        print(value, end="")
    else:
        _report(remote, *value)


def refuse(remote, problem):
    """Parks a component whose command has failed."""
    file, line, message, traceback, _ = problem
    _report(remote, file, line, f"{message} (in a command from {type(remote.component).__name__})", traceback)
    _tell(remote, PARK)


async def _wait(remote, token, seconds):
    await pite.wait(seconds)
    _workers.queue(remote, ANSWER, token, None)


def _drop(remote):
    _tell(remote, DROP)
    _workers.drop(remote)
    del _leaving[remote]
    if _by_key.get(remote.key) is remote:
        del _by_key[remote.key]


copies.side = sys.modules[__name__]
_workers.drive(_step)
