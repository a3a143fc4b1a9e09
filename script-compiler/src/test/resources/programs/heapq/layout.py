import heapq

from probe import show

heap = []
for n in range(20):
    heapq.heappush(heap, n * 7 % 11)
print(heap, [heapq.heappop(heap) for _ in range(5)], heapq.heapreplace(heap, 99), heapq.heappushpop(heap, -1))
items = [n * 5 % 13 for n in range(15)]
heapq.heapify(items)
show(lambda: items)
show(lambda: heapq.heappop([]))
show(lambda: heapq.heappush((), 1))
show(lambda: heapq.heappush([(1, {})], (1, {1: 1})))
