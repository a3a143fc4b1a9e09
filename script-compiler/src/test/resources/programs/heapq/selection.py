import heapq

from probe import show

show(lambda: heapq.nsmallest(2, [5, 1, 4]))
show(lambda: heapq.nlargest(2, ["bb", "a", "cc"], key=len))
show(lambda: heapq.nlargest(0, [1]))
show(lambda: list(heapq.merge([1, 4], [], [2, 3.0], [3])))
show(lambda: list(heapq.merge("ca", "Db", key=str.lower, reverse=True)))
