from probe import show
from tracing import Pause, drive
async def add(a, b):
    await Pause("adding")
    return a + b
async def main():
    return await add(1, 2) * await add(3, 4), -await add(1, 1) ** 2
print(drive(main()))
async def bad(x): await x
c = add(1, 1)
drive(c)
show(lambda: drive(bad(1)), lambda: drive(bad(x for x in ())), lambda: drive(bad(c)), lambda: type(c).__name__)
