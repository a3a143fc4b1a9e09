from probe import show

for a, b in (([], []), ([1], [1, 0]), ([2], [1, 5]), ([1, "a"], [1, "b"]), ([[1]], [[1.0]])):
    print(a == b, a != b, a < b, a <= b, a > b, a >= b)
show(lambda: [1] == (1,), lambda: [1] < (1,), lambda: [1] < ["a"], lambda: [None] <= [None])
