import sys

from probe import show

def depth(n):
    return depth(n - 1) + 1 if n else 0
print(sys.getrecursionlimit())
sys.setrecursionlimit(20_000)
print(depth(15_000))
show(lambda: sys.setrecursionlimit(0))
