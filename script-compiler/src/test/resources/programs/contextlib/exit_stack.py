from probe import show
from contextlib import ExitStack, contextmanager, suppress
@contextmanager
def step(n):
    try: yield n
    finally: print("undo", n)
with ExitStack() as stack:
    stack.enter_context(suppress(KeyError))
    print([stack.enter_context(step(n)) for n in range(2)])
    stack.callback(print, "callback", end="!\n")
    raise KeyError
with ExitStack() as stack:
    stack.callback(print, "later")
    kept = stack.pop_all()
print("between")
kept.close()
def fail(error): raise error
try:
    with ExitStack() as stack:
        stack.callback(fail, KeyError(1))
        stack.callback(fail, ValueError(2))
        1 / 0
except KeyError as e: print(repr(e.__context__), repr(e.__context__.__context__))
show(lambda: ExitStack().enter_context(1))
