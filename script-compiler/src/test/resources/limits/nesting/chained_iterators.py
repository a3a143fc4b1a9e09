# ends in: RecursionError
x = iter([1])
for _ in range(30_000): x = map(abs, filter(None, x))
next(x)
