"""Runs many programs for the price of one start. Each gets a forked process, so that none can affect another."""

import os
import signal
import sys
import traceback
import types
import warnings

SECONDS_EACH = 120


def run(path, output):
    signal.alarm(SECONDS_EACH)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    with open(output + ".out", "w", encoding="utf-8", errors="replace", newline="") as sys.stdout:
        try:
            with open(path, "rb") as source:
                code = compile(source.read(), path, "exec")
            exec(code, module.__dict__)
        except BaseException:
            with open(output + ".err", "w", encoding="utf-8", errors="replace") as errors:
                traceback.print_exc(file=errors)


def main(listing, importable):
    warnings.simplefilter("ignore")
    sys.path[0] = importable
    with open(listing, encoding="utf-8") as lines:
        paths = lines.read().splitlines()
    for index, path in enumerate(paths):
        if os.fork() == 0:
            run(path, str(index))
            os._exit(0)
        if os.wait()[1] != 0:
            sys.exit(f"CPython crashed or timed out on {path}")


main(*sys.argv[1:])
