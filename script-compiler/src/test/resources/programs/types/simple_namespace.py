from probe import show
import copy
from types import SimpleNamespace
n = SimpleNamespace(b=1, a=[2])
n.c = 3
del n.b
print(n, vars(n), n == SimpleNamespace(c=3, a=[2]), n == 1, copy.deepcopy(n))
n.me = n
print(n)
show(lambda: n.__hash__)
