"""A lane's side: it keeps components, and gives each its turns."""

import sys

import _workers

from _parallel import (
    ANSWER,
    DROP,
    HOOK,
    JOB,
    PARK,
    PRINT,
    PROBLEM,
    READ,
    RELOAD,
    START,
    WRITE,
    commands,
    copies,
    engine,
)
from _parallel.proxies import Proxy

# How many loop budgets loading, _ready and a job get.
_LOADING = 10

# After this many runaways of one class, a lane parks the rest: each would freeze the game for a second more.
_MAX_RUNAWAYS = 2

_residents = {}
_runaways = {}
_budget = 0


class _Resident:
    """A component, with the project's modules as it alone sees them."""

    def __init__(self, serial, module, name, node_id, state):
        self.serial = serial
        self.class_name = module, name
        self.node = commands.OwnNode(node_id)
        self.first_state = state
        self.modules = {}
        self.component = None
        self.is_ready = False
        self.is_parked = False
        self.tasks = {}
        self.busy = set()
        self.questions = 0

    def attempt(self, times, function, *arguments):
        """Runs a turn. One that raises or runs away parks the component."""
        commands.current = self
        commands.limit = len(commands.outbox) + commands.MAX_COMMANDS
        _workers.swap_in(self.modules)
        problem = _workers.attempt(_budget * times, function, arguments)
        self.node._set.clear()
        self.node._lent.clear()
        if text := _workers.printed():
            commands.outbox.append((self.serial, PRINT, None, None, text))
        if problem:
            self.is_parked = True
            commands.outbox.append((self.serial, PROBLEM, None, None, problem[:4]))
            if problem[4] is None:
                _runaways[self.class_name] = _runaways.get(self.class_name, 0) + 1
        return not problem

    def may_run(self):
        return not self.is_parked and not (_runaways and _runaways.get(self.class_name, 0) >= _MAX_RUNAWAYS)

    def construct(self):
        component = object.__new__(copies.find(*self.class_name))
        _assign(component, copies.unpack(self.first_state))
        self.component = component
        self.first_state = None

    def start(self):
        self.is_ready = self.attempt(_LOADING, self.hook, "_ready", ())

    def hook(self, name, arguments):
        result = getattr(self.component, name)(*(copies.unpack(arguments) if type(arguments) is bytes else arguments))
        if result is not None and type(result).__name__ == "coroutine":
            self.drive(result, name, None)
        commands.settle(self.node)

    def resume(self, task, name, value):
        self.drive(task, name, value)
        commands.settle(self.node)

    def drive(self, task, name, value):
        self.busy.discard(name)
        try:
            question = task.send(value)
        except StopIteration:
            return
        if not isinstance(question, engine._Question):
            raise RuntimeError("A worker can await proxy.get(), pite.wait() or an async function, and nothing else.")
        self.questions += 1
        commands.queue(question.kind, question.subject, self.questions, None)
        self.tasks[self.questions] = task, name
        if name in ("_process", "_physics_process"):
            self.busy.add(name)

    def write(self, data, removed):
        _assign(self.component, copies.unpack(data))
        for name in removed:
            if name in _workers.fields(self.component):
                object.__delattr__(self.component, name)

    def read(self):
        """The state, or why it cannot travel, which is the reader's error."""
        try:
            kind = type(self.component)
            state = copies.pack(_defaults(kind) | copies.fields(self.component), kind.__name__, True)
        except (TypeError, RecursionError) as error:
            state = str(error)
        commands.outbox.append((self.serial, ANSWER, state))

    def reload(self):
        """Loads the project's modules afresh, and keeps the old ones if that fails."""
        old, was_parked = self.modules, self.is_parked
        _workers.swap_in({})
        self.modules = {}
        self.is_parked = False
        if not self.attempt(_LOADING, self.migrate if self.component is not None else self.construct):
            self.modules, self.is_parked = old, was_parked
            return
        _release(old)
        if was_parked and not self.is_ready:
            self.start()

    def migrate(self):
        copies.find(*self.class_name)
        _migrate(self.component)


def _defaults(kind):
    """The class attributes that are data and can travel, which a reader expects to find as the component would."""
    found = {}
    for name in {name: None for ancestor in kind.__mro__[:-1] for name in vars(ancestor) if name[:2] != "__"}:
        value = getattr(kind, name, _defaults)
        if callable(value) or hasattr(type(value), "__get__") or isinstance(value, engine.Signal):
            continue
        try:
            copies.pack(value, name)
        except TypeError:
            continue
        found[name] = value
    return found


def _assign(component, attributes):
    for name, value in attributes.items():
        object.__setattr__(component, name, value)


def _successor(kind):
    """The newly loaded class of this one's name, or itself."""
    try:
        found = kind if "<" in kind.__qualname__ else copies.find(kind.__module__, kind.__qualname__)
    except (AttributeError, ImportError):
        return kind
    return found if isinstance(found, type) else kind


def _migrate(root):
    """Moves all that an object holds to the new classes, in place, so that a waiting coroutine still shares it."""
    queue, seen = [root], {id(root)}

    def renewed(value):
        if copies.is_member(value):
            return getattr(_successor(type(value)), value.name or "", value)
        if not isinstance(value, (int, float, str, type, commands.Handle)) and id(value) not in seen:
            seen.add(id(value))
            queue.append(value)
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
        _assign(value, {name: renewed(item) for name, item in _workers.fields(value).items()})


def _release(modules):
    """Lets the memory of modules that are swapped out go."""
    for name, module in modules.items():
        for value in vars(module).values():
            if isinstance(value, type) and value.__module__ == name:
                _workers.disown(value)


def _run_job(call):
    results = []

    def run():
        parts = copies.unpack(call)
        results.append(copies.pack(parts["function"](*parts["args"]), "The job's result"))

    problem = _workers.attempt(_budget * _LOADING, run, ())
    if problem and problem[4] is not None:
        _workers.attempt(_budget, lambda: results.append(copies.pack(problem[4], "The job's error")), ())
    return [(0, PRINT, _workers.printed()), (0, ANSWER, results[0] if results else None, problem and problem[:4])]


def _take_turn(resident, kind, changes, first, second):
    if changes:
        resident.node._known.update(changes)
    if kind == ANSWER:
        task, name = resident.tasks.pop(first)
        resident.busy.discard(name)
        if resident.may_run():
            resident.attempt(1, resident.resume, task, name, second)
    elif resident.may_run() and first not in resident.busy:
        if first == "_ready":
            resident.start()
        else:
            resident.attempt(1, resident.hook, first, second)


def answer(message):
    """Works through the game's mail, and returns the commands."""
    global _budget
    seed, time, engine._frame, _budget, mail = message
    _workers.set_world(seed, time)
    commands.outbox = []
    for serial, kind, *rest in mail:
        if kind == JOB:
            return _run_job(*rest)
        if kind == START:
            _residents[serial] = _Resident(serial, *rest)
        resident = _residents[serial]
        if kind == HOOK or kind == ANSWER:
            _take_turn(resident, kind, *rest)
        elif kind == START:
            resident.is_parked = not (resident.may_run() and resident.attempt(_LOADING, resident.construct))
        elif kind == PARK:
            resident.is_parked = True
        elif kind == RELOAD:
            _runaways.clear()
            resident.reload()
        elif kind == DROP:
            _workers.swap_in({})
            _release(_residents.pop(serial).modules)
        elif resident.component is not None:
            resident.attempt(_LOADING, resident.read if kind == READ else resident.write, *rest)
    return commands.outbox


def handle_of(value):
    if isinstance(value, (Proxy, engine.ParallelComponent)):
        return "call", Proxy, value.key
    if isinstance(value, commands._Unread):
        value._refuse()
    return isinstance(value, commands.Handle) and ("node", value._node_id)


def node_with(node_id):
    own = commands.current and commands.current.node
    return own if own is not None and own._node_id == node_id else commands.Handle(node_id)


read = engine._read


def write(key, data, removed):
    commands.queue(WRITE, key, removed, data)


copies.side = sys.modules[__name__]
sys.modules["pite"] = engine
