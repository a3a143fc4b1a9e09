from probe import show
from tracing import Pause, drive
class Lock:
    def __init__(self, name): self.name = name
    async def __aenter__(self):
        await Pause("enter " + self.name)
        return self.name
    async def __aexit__(self, kind, error, tb):
        await Pause(f"exit {self.name} {error!r}")
        return kind is KeyError
async def main():
    async with Lock("a") as a, Lock("b"): raise KeyError(a)
    async with Lock("c"): return "result"
async def bad():
    async with 1: pass
show(lambda: drive(main()), lambda: drive(bad()))
