from probe import show
from tracing import Pause, drive
class Count:
    def __init__(self, n): self.n = n
    def __aiter__(self): return self
    async def __anext__(self):
        await Pause(self.n)
        if not self.n: raise StopAsyncIteration
        self.n -= 1
        return self.n
async def main():
    async for i in Count(2): print(i)
    else: print("else")
    async for i in Count(5):
        if i == 4: continue
        break
async def bad():
    async for i in [1]: pass
drive(main())
show(lambda: drive(bad()))
