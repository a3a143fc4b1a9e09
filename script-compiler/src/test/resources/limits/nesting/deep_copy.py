# ends in: RecursionError
import copy
x = []
for _ in range(10_000): x = [x]
copy.deepcopy(x)
