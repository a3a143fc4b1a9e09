a, b = {1: 1, 2: 2, 3: 3}, {2: 2, 3: 0, 4: 4}
print(a.keys() & b.keys(), a.keys() | [9], a.keys() - b, [1, 7] - a.keys(), a.keys() ^ b.keys(), a.items() & b.items())
print(a.keys() == {1, 2, 3}, {1} < a.keys(), a.items() >= b.items(), a.keys().isdisjoint([5]), a.keys() == [1, 2, 3])
