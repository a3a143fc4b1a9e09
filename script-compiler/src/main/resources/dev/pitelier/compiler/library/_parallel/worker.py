"""A lane's side: it keeps components, and gives each its turns."""

import sys

import _workers

from _parallel import (
    ANSWER,
    DROP,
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
    migration,
)
from _parallel.proxies import Proxy

# How many loop budgets loading, _ready and a job get.
_LOADING = 10

# After this many runaways of one class, a lane parks the rest: each would freeze the game for a second more.
_MAX_RUNAWAYS = 2

_residents = {}
_runaways = {}


class _Resident(_workers.Resident):
    """A component, with the project's modules as it alone sees them."""

    is_ready = False
    questions = 0

    # By question, what waits for the answer. Most components never ask.
    tasks = None

    def __init__(self, seat, class_name, node_id, state):
        super().__init__(seat, commands.Handle(node_id))
        self.class_name = class_name
        self.first_state = state

    def attempt(self, times, function, *arguments):
        """Runs a turn. One that raises or runs away parks the component."""
        _workers.begin(self)
        problem = _workers.attempt(_workers.budget() * times, function, arguments)
        self.end_turn(problem)
        return not problem

    def end_turn(self, problem):
        if text := _workers.printed():
            _workers.tell(self.seat, PRINT, None, None, text)
        if problem:
            self.is_parked = True
            _workers.tell(self.seat, PROBLEM, None, None, problem[:4])
            if problem[4] is None:
                _count_runaway(self.class_name)

    def take_turn(self, kind, first, second):
        if kind == ANSWER:
            task, name = self.tasks.pop(first)
            self.busy = tuple(other for other in self.busy if other != name)
            if not self.is_parked:
                self.attempt(1, self.drive, task, name, second)
        elif not self.is_parked and first not in self.busy:
            if first == "_ready":
                self.start()
            else:
                self.attempt(1, self.hook, first, second)

    def construct(self):
        _load(self.class_name[0])
        component = object.__new__(copies.find(*self.class_name))
        copies.assign(component, copies.unpack(self.first_state))
        self.component = component
        self.first_state = None

    def start(self):
        self.is_ready = self.attempt(_LOADING, self.hook, "_ready", ())

    def hook(self, name, arguments):
        if type(arguments) is not tuple:
            arguments = copies.unpack(arguments) if type(arguments) is bytes else (arguments,)
        result = getattr(self.component, name)(*arguments)
        if result is not None and type(result).__name__ == "coroutine":
            self.drive(result, name, None)
        else:
            _workers.settle()

    def drive(self, task, name, value):
        try:
            self.ask(task.send(value), task, name)
        except StopIteration:
            pass
        _workers.settle()

    def ask(self, question, task, name):
        if not isinstance(question, engine._Question):
            raise RuntimeError("A worker can await proxy.get(), pite.wait() or an async function, and nothing else.")
        self.questions += 1
        _workers.queue(question.kind, question.subject, self.questions, None)
        self.tasks = self.tasks or {}
        self.tasks[self.questions] = task, name
        if name in ("_process", "_physics_process"):
            self.busy += (name,)

    def write(self, data, removed):
        copies.assign(self.component, copies.unpack(data))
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
        _workers.tell(self.seat, ANSWER, None, None, state)

    def reload(self):
        """Loads the project's modules afresh, and keeps the old ones if that fails."""
        was_parked, held = self.is_parked, []
        self.is_parked = False
        self.begin_reload()
        is_loaded = self.attempt(_LOADING, self.migrate, held)
        self.end_reload(held if is_loaded else None, self.tasks)
        if not is_loaded:
            self.is_parked = was_parked
        elif was_parked and not self.is_ready:
            self.start()

    def migrate(self, held):
        if self.component is None:
            self.construct()
        else:
            _load(self.class_name[0])
            copies.find(*self.class_name)
            held += migration.migrate(self.component)


def _load(module):
    """Loads a component's module into its empty scope, or has it share an earlier load that would give the same."""
    if _workers.adopt(module):
        return
    if _workers.count_load(module) != 2:
        _workers.load(module)
        return
    # The first load has imported the library, so all that this one does beyond its own modules is its own doing.
    random = sys.modules.get("random")
    stream = random and random.getstate()
    if random:
        # Moved on, so that a module that seeds it cannot leave it as it was.
        random.random()
    before = _workers.contacts(), random and random.getstate()
    _workers.load(module)
    if before == (_workers.contacts(), random and random.getstate()):
        _workers.share(module)
        if random:
            random.setstate(stream)


def _count_runaway(class_name):
    _runaways[class_name] = _runaways.get(class_name, 0) + 1
    if _runaways[class_name] >= _MAX_RUNAWAYS:
        for resident in _residents.values():
            resident.is_parked = resident.is_parked or resident.class_name == class_name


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


def _run_job(call):
    results = []

    def run():
        parts = copies.unpack(call)
        results.append(copies.pack(parts["function"](*parts["args"]), "The job's result"))

    problem = _workers.attempt(_workers.budget() * _LOADING, run, ())
    if problem and problem[4] is not None:
        _workers.attempt(_workers.budget(), lambda: results.append(copies.pack(problem[4], "The job's error")), ())
    _workers.tell(0, PRINT, _workers.printed())
    _workers.tell(0, ANSWER, results[0] if results else None, problem and problem[:4])


def _admit(seat, *details):
    resident = _residents[seat] = _Resident(seat, *details)
    resident.is_parked = _runaways.get(resident.class_name, 0) >= _MAX_RUNAWAYS
    if not resident.is_parked:
        resident.attempt(_LOADING, resident.construct)


def take_mail(mail):
    """Works through what comes before the turns."""
    if any(letter[1] == RELOAD for letter in mail):
        _runaways.clear()
    for seat, kind, *rest in mail:
        if kind == JOB:
            _run_job(*rest)
        elif kind == START:
            _admit(seat, *rest)
        elif kind == PARK:
            _residents[seat].is_parked = True
        elif kind == RELOAD:
            _residents[seat].reload()
        elif kind == DROP:
            _residents.pop(seat).leave()
        elif (resident := _residents[seat]).component is not None:
            resident.attempt(_LOADING, resident.read if kind == READ else resident.write, *rest)


def handle_of(value):
    if isinstance(value, (Proxy, engine.ParallelComponent)):
        return "call", Proxy, value.key
    if isinstance(value, commands._Unread):
        value._refuse()
    return isinstance(value, commands.Handle) and ("node", value._node_id)


def node_with(node_id):
    own = _workers.own_node()
    return own if own is not None and own._node_id == node_id else commands.Handle(node_id)


read = engine._read


def write(key, data, removed):
    _workers.queue(WRITE, key, removed, data)


copies.side = sys.modules[__name__]
sys.modules["pite"] = engine
