from collections import deque

from probe import show

ring = deque(range(7))
for steps in (1, -3, 5, 100, 0):
    ring.rotate(steps)
    print(ring)
ring.insert(2, "x")
ring.insert(99, "y")
ring.remove(4)
del ring[-3]
ring[1] = "x"
ring.reverse()
ring += ring
show(lambda: ring)
show(lambda: ring.count("x"))
show(lambda: ring.index("x", 6))
show(lambda: ring.index("q"))
show(lambda: deque([1, 2]) < deque([1, 3]))
show(lambda: deque([1]) == [1])
