import bisect

from probe import show

scores = [1, 3, 3, 7]
print([(bisect.bisect_left(scores, x), bisect.bisect(scores, x), bisect.bisect(scores, x, 1, 2)) for x in (0, 3, 9)])
bisect.insort(scores, 3.0)
bisect.insort_left(scores, -4, key=abs)
show(lambda: scores)
show(lambda: bisect.bisect(scores, 1, -1))
