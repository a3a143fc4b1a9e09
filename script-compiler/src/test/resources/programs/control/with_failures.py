from probe import show
class NoExit:
    def __enter__(self): pass
class FailsToEnter:
    def __enter__(self): raise KeyError("enter")
    def __exit__(self, *details): print("not reached")
class FailsToExit:
    def __enter__(self): pass
    def __exit__(self, *details): raise KeyError("exit")
def use(manager):
    with manager: 1 / 0
show(lambda: use(1), lambda: use(NoExit()), lambda: use(FailsToEnter()))
try: use(FailsToExit())
except KeyError as e: print(e, repr(e.__context__))
