def g():
    a = [(yield 1), (yield 2)]
    print(a, {(yield 3): (yield 4)}, f"{yield 5}")
    total = 1
    total += yield
    print(total, (yield) if (yield 6) else None)
it = g()
print(next(it))
try:
    for n in range(10, 30): print(it.send(n))
except StopIteration: print("done")
print(list((lambda: (yield 1))()))
