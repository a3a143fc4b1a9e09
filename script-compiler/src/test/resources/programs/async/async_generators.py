from tracing import Pause, drive
async def numbers():
    try:
        for i in range(3):
            await Pause("waiting")
            print("got", (yield i))
    except KeyError: yield "caught"
    finally:
        await Pause("cleaning")
async def main():
    g = numbers()
    print(await anext(g), await g.asend("x"), await g.athrow(KeyError))
    await g.aclose()
    print(await anext(g, "over"), aiter(g) is g, type(g).__name__)
drive(main())
