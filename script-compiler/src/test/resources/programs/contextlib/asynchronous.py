from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from tracing import Pause, drive
@asynccontextmanager
async def held(name):
    await Pause("take " + name)
    try: yield name
    except KeyError: print("swallowed")
    finally: await Pause("drop " + name)
async def stream():
    try: yield 1
    finally: print("stream closed")
async def main():
    async with AsyncExitStack() as stack:
        print(await stack.enter_async_context(held("a")))
        stack.callback(print, "plain")
        raise KeyError
    async with aclosing(stream()) as items:
        async for item in items: break
drive(main())
