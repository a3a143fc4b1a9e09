from collections import deque

from probe import show

queue = deque("bc")
queue.appendleft("a")
queue.extend("defghijk")
queue.extendleft("yz")
print(queue, queue.pop(), queue.popleft(), len(queue), queue[0], queue[-1], list(reversed(queue)), "d" in queue)
queue.clear()
show(lambda: queue.pop())
show(lambda: queue.popleft())
show(lambda: queue[0])
show(lambda: queue[0:1])
show(lambda: bool(queue))
show(lambda: deque.__hash__)
