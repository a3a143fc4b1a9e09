# ends in: RecursionError
a, b = [], []
for _ in range(10_000): a, b = [a], [b]
a == b
