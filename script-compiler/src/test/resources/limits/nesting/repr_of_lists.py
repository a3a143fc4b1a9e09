# ends in: RecursionError
x = []
for _ in range(10_000): x = [{1: (x,)}]
repr(x)
