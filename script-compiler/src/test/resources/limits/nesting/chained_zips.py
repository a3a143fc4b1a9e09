# ends in: RecursionError
x = iter([1])
for _ in range(50_000): x = enumerate(zip(x))
next(x)
