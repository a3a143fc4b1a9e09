from tracing import drive
async def upto(n):
    for i in range(n): yield i
async def double(x): return x * 2
async def main():
    print([i async for i in upto(4) if i % 2], {i: await double(i) for i in range(2)}, {i async for i in upto(2)})
    print([[j async for j in upto(i)] for i in range(3)], [(i, j) for i in "a" async for j in upto(2)])
    lazy = (await double(i) async for i in upto(3))
    print(type(lazy).__name__, [x async for x in lazy])
drive(main())
