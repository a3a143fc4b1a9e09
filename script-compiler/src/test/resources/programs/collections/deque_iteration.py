import copy
from collections import deque

from probe import show

class Path(deque):
    pass

path = Path([1, 2])
show(lambda: [path.append(step) for step in path])
path.append(path)
print(path, type(path.copy()), copy.deepcopy(deque([[1]], 4)))
match deque([1, 2, 3]):
    case [first, *rest]:
        print(first, rest)
