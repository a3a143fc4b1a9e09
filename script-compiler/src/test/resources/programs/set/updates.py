s = alias = {1, 2, 3}
s |= {4}
s &= {2, 3, 4, 5}
s -= {2}
s ^= {4, 6}
print(alias)
s.update([1], [2])
s.intersection_update(range(4))
s.difference_update([3])
s.symmetric_difference_update([2, 7])
print(alias)
s -= s
print(alias)
