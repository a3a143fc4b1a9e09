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
    SET,
    START,
    WAIT,
    WRITE,
    copies,
    jobs,
    post,
)
from _parallel.jobs import Job, background
from _parallel.proxies import Proxy

__all__ = ["Job", "ParallelComponent", "Proxy", "background", "proxy"]

_own = object.__getattribute__

_by_id = {}
_by_key = {}
_by_serial = {}
_started = 0
_leaving = {}

# What waits for the next step. Keys are looked up only then, so a script may name a component that starts after it.
_changes = {}
_writes = []
_reads = []
_turns = []


class _Remote:
    """What the game knows of a component on a lane."""

    def __init__(self, component, key, serial):
        self.component = component
        self.key = key
        self.serial = serial
        self.lane = serial % _workers.LANES
        self.node = component.node
        self.node_id = _workers.node_id(self.node)
        self.view = _workers.view(self.node)
        self.is_ready = False

    def tell(self, *entry):
        _changes.setdefault(self.lane, []).append((self.serial, *entry))

    def is_gone(self):
        return not pite.is_valid(self.node) or all(
            other is not self.component for other in self.node.get_components(ParallelComponent)
        )

    def report(self, file, line, message, traceback):
        file = file or getattr(sys.modules.get(type(self.component).__module__), "__file__", "")
        _workers.report(True, self.node_id, file, line, message, traceback)


def _remote(component):
    # One that a hot reload has made parallel is past its _ready, and starts at its next hook.
    if id(component) not in _by_id:
        _launch(component)
    return _by_id[id(component)]


def _relay(name):
    def relay(component, *arguments):
        _turns.append((_remote(component), HOOK, name, copies.pack(arguments, name) if arguments else ()))

    return relay


def _relay_delta(name):
    def relay(component, delta):
        _turns.append((_remote(component), HOOK, name, (delta,)))

    return relay


def _launch(component):
    global _started
    kind = type(component)
    if "<" in kind.__qualname__:
        raise TypeError(f"A worker cannot find {kind.__name__}. Define it at the top of a file.")
    key = _free_key(component)
    state = copies.pack(_state(component) | {"key": key}, kind.__name__, True)
    remote = _Remote(component, key, _started)
    _started += 1
    _forget_state(component)
    _by_id[id(component)] = _by_key[key] = _by_serial[remote.serial] = remote
    remote.tell(START, kind.__module__, kind.__qualname__, remote.node_id, state)
    _turns.append((remote, HOOK, "_ready", ()))


def _leave(component):
    remote = _remote(component)
    _turns.append((remote, HOOK, "_exit_tree", ()))
    _leaving[remote.serial] = remote


class ParallelComponent(pite.Component):
    key = ""

    __pite_relays__ = {
        "_ready": _launch,
        "_exit_tree": _leave,
        **{name: _relay_delta(name) for name in ("_process", "_physics_process")},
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
        remote = _by_id.get(id(self))
        if remote is not None and name == "key":
            return remote.key
        if remote is not None and not _stays(self, name):
            raise _elsewhere(self, name, "Read it from a copy: data = await pite.proxy(component).get()")
        return _own(self, name)

    def __setattr__(self, name, value):
        if id(self) in _by_id and not _stays(self, name):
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
        return key in _by_key and not _by_key[key].is_gone()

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
    if _turns or _writes or _changes:
        yield from _run_turns()
    for remote in [remote for remote in _leaving.values() if remote.is_gone()]:
        _drop(remote)


def _follow_edits(reloaded):
    for remote in _by_serial.values():
        if reloaded:
            remote.tell(RELOAD)
        # The engine has put edited fields, and new ones, on the stand-in.
        if edits := _state(remote.component):
            _forget_state(remote.component)
            remote.tell(WRITE, copies.pack(edits, remote.key, True), [])


def _take_mail():
    """All that must reach the lanes before a read or a turn."""
    for key, data, removed in _writes:
        if key in _by_key:
            _by_key[key].tell(WRITE, data, removed)
        else:
            _workers.report(False, "", "", 0, f"No parallel component has the key {key!r}, so a write was dropped.", "")
    mail = dict(_changes)
    _writes.clear()
    _changes.clear()
    return mail


def _answer_reads():
    asked = [(_by_key.get(key), key, finish) for key, finish in _reads]
    # A component is first read after its _ready.
    _reads[:] = [(key, finish) for remote, key, finish in asked if remote and not remote.is_ready]
    asked = [(remote, finish) for remote, _, finish in asked if not remote or remote.is_ready]
    mail = _take_mail()
    for remote in {remote.serial: remote for remote, _ in asked if remote}.values():
        mail.setdefault(remote.lane, []).append((remote.serial, READ))
    answers = yield from post.trade(mail)
    states = {entry[0]: entry[2] for entry in answers if entry[1] == ANSWER}
    _obey([entry for entry in answers if entry[1] != ANSWER])
    for remote, finish in asked:
        finish(remote and states.get(remote.serial))


def _run_turns():
    mail = _take_mail()
    for remote, kind, first, second in _turns:
        remote.is_ready = True
        mail.setdefault(remote.lane, []).append((remote.serial, kind, remote.view(), first, second))
    _turns.clear()
    _obey((yield from post.trade(mail)))


def _obey(commands):
    batches = {}
    for command in commands:
        batches.setdefault(command[0], []).append(command)
    for serial, batch in batches.items():
        if remote := _by_serial.get(serial):
            _obey_one(remote, batch)


def _obey_one(remote, batch):
    def attempt():
        if problem := _workers.attempt(_workers.budget() * 10, _carry_out, (remote, batch)):
            file, line, message, traceback, _ = problem
            remote.report(file, line, f"{message} (in a command from {type(remote.component).__name__})", traceback)
            remote.tell(PARK)

    _workers.run_for(remote.component, attempt)


def _carry_out(remote, batch):
    for _, kind, first, name, value in batch:
        if type(value) is bytes and kind != WRITE:
            value = copies.unpack(value)
        if kind == SET:
            if (node := _workers.find(first)) is not None:
                setattr(node, name, value)
        elif kind == CALL:
            if (node := _workers.find(first)) is not None:
                result = getattr(node, name)(*value[0], **value[1])
                if type(result).__name__ == "coroutine":
                    pite.start(result)
        elif kind == WRITE:
            write(first, value, name)
        elif kind == READ:
            _reads.append((first, lambda state, token=name: _resume(remote, token, state)))
        elif kind == WAIT:
            pite.start(_wait(remote, name, first))
        elif kind == EMIT:
            if pite.is_valid(remote.node):
                getattr(remote.component, name).emit(*value)
        elif kind == ENABLE:
            remote.component.enabled = value
        elif kind == PRINT:
            print(value, end="")
        else:
            remote.report(*value)


async def _wait(remote, token, seconds):
    await pite.wait(seconds)
    _resume(remote, token, None)


def _resume(remote, token, value):
    if remote.serial in _by_serial:
        _turns.append((remote, ANSWER, token, value))


def _drop(remote):
    # A command may have freed the node a moment ago, and then its last turns are still to come.
    if any(turn[0] is remote for turn in _turns):
        return
    remote.tell(DROP)
    del _leaving[remote.serial], _by_serial[remote.serial], _by_id[id(remote.component)]
    if _by_key.get(remote.key) is remote:
        del _by_key[remote.key]


copies.side = sys.modules[__name__]
_workers.drive(_step)
