"""pite.background, on the game's side."""

import _workers

from _parallel import ANSWER, JOB, PRINT, copies

MAX_RUNNING = 1000

_running = {}


class Job:
    def __init__(self):
        self._waiter, self._finish = _workers.waiter()
        self._is_awaited = False
        self._is_running = True

    def is_running(self):
        return self._is_running

    def __await__(self):
        self._is_awaited = True
        data, problem = yield from self._waiter.__await__()
        if problem is None:
            return copies.unpack(data)
        error = RuntimeError(problem[2]) if data is None else copies.unpack(data)
        error.add_note("On the worker:\n" + problem[3].rstrip())
        raise error


def background(function, *args):
    if not callable(function) or hasattr(function, "__self__") or "<" in getattr(function, "__qualname__", "<"):
        raise TypeError("background() needs a function from the top of a file, as in pite.background(find_path, grid).")
    if len(_running) >= MAX_RUNNING:
        raise RuntimeError(f"At most {MAX_RUNNING:,} background jobs may run at once. Await some first.")
    call = copies.pack({"function": function, "args": args}, function.__qualname__, True)
    lane = _workers.start_job([(0, JOB, call)])
    _running[lane] = Job()
    return _running[lane]


def hand_over():
    """Gives the jobs that have arrived their results."""
    while _workers.arrived:
        lane = _workers.arrived.pop(0)
        result = None, ("", 0, "The worker failed.", "")
        while (told := _workers.job_answer(lane)) is None:
            yield True
        for kind, *rest in told:
            if kind == PRINT:
                print(rest[0], end="")
            elif kind == ANSWER:
                result = tuple(rest)
        job = _running.pop(lane)
        job._is_running = False
        if result[1] and not job._is_awaited:
            _workers.report(False, "", *result[1])
        job._finish(result)
