from probe import show

s = {1, 2, 3}
print(s.union([4], (5,)), s.intersection([1, 2], [2]), s.difference([1], [3]), s.symmetric_difference([3, 4, 4]), s.union() is s)
print(s.issubset(range(5)), s.issuperset([1, 1]), s.isdisjoint("ab"))
show(lambda: s.union(1), lambda: s.union([[]]))
