"""`pite`, as a lane sees it. A file's other classes must still load here, so what they name exists, and fails if used."""

import time as _time

import _workers
from _workers import Vec2
from _workers import frame as frame
from _workers import noise as noise

from _parallel import EMIT, ENABLE, READ, WAIT, copies
from _parallel.proxies import Proxy

VecLike = Vec2
Color = ColorLike = tuple


def _absent(name):
    return RuntimeError(f"{name} cannot be used on a worker. Call a method of a node's script that does it.")


class _Absent:
    def __init__(self, name):
        self._name = name

    def __call__(self, *arguments, **keywords):
        raise _absent(self._name)

    def __getattr__(self, name):
        raise _absent(self._name)

    def __get__(self, instance, owner=None):
        if instance is not None:
            raise _absent(self._name)
        return self


class _GameClass:
    def __new__(cls, *arguments, **keywords):
        raise _absent(cls.__name__)


def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    made = type(name, (_GameClass,), {}) if name[0].isupper() else _Absent("pite." + name)
    globals()[name] = made
    return made


def _empty_hook(self, *arguments):
    pass


class ParallelComponent:
    key = ""
    node = _workers.node_property
    get_node = _Absent("get_node")
    get_component = _Absent("get_component")
    _ready = _process = _physics_process = _exit_tree = _on_enable = _on_disable = _empty_hook
    _on_collision_start = _on_collision_stay = _on_collision_end = _empty_hook

    def __new__(cls, *arguments, **keywords):
        raise _absent(cls.__name__ + "()")

    def _enable(self, on):
        _workers.queue(ENABLE, None, None, bool(on))

    enabled = property(_Absent("Reading enabled"), _enable)


class Signal:
    connect = disconnect = is_connected = __await__ = _Absent("Listening to a signal")

    def __set_name__(self, owner, name):
        self._name = name

    def emit(self, *values):
        _workers.queue(EMIT, None, self._name, copies.pack(values, self._name + ".emit()"))


class _Question:
    """Something to await, which the game answers in a later step."""

    def __init__(self, kind, subject):
        self.kind = kind
        self.subject = subject

    def __await__(self):
        return (yield self)


def _read(key):
    return _Question(READ, key)


def wait(seconds):
    return _Question(WAIT, float(seconds))


def proxy(key):
    return Proxy(key.key if isinstance(key, ParallelComponent) else key)


def export(default, min=None, max=None, choices=None, doc=None):
    return default


def signal(*types):
    return Signal()


def child(*arguments, **keywords):
    return _Absent("pite.child")


def node(*arguments, **keywords):
    return _Absent("pite.node")


def time():
    return _time.time()


def clamp(value, low, high):
    return low if value < low else high if value > high else value


def lerp(start, end, weight):
    return float(start + (end - start) * weight)


def move_toward(value, target, step):
    gap = target - value
    return float(target if abs(gap) <= step else value + (-step if gap < 0 else step))
