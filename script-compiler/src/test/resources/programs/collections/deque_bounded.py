from collections import deque

from probe import show

trail = deque(range(5), maxlen=3)
trail.append(5)
print(trail, trail.maxlen, trail * 2, trail + deque([9]), trail.copy(), deque("ab", 0))
trail.appendleft(0)
show(lambda: trail)
show(lambda: trail.insert(1, 1))
show(lambda: deque([], -1))
show(lambda: deque([], "1"))
show(lambda: trail + [1])
