import heapq
import itertools
import random

random.seed(2024)
order = itertools.count()
events = [(random.randint(0, 5), next(order), name) for name in ("bat", "slime", "ghost")]
heapq.heapify(events)
for _ in range(12):
    tick, _, name = heapq.heappop(events)
    print("%03d %-6s moves" % (tick, name))
    heapq.heappush(events, (tick + random.choice((2, 3, 5)), next(order), name))
