print(1 + 2 * 3 ** 2 ** 2 // 5 % 7, 1 << 2 + 1, 6 & 3 | 8 ^ 1, -3 ** 2, ~1 + 1, 2 * -3, 10 - 2 - 3, 64 / 4 / 2)
print(not 1 == 2, not 0 and 0, 1 or 0 and 0, 1 | 2 == 3, 1 if 0 else 2 if 0 else 3)
print((lambda: 1 if 0 else 2)(), (lambda: (1, 2))(), 1 in [1] == True, (1 in [1]) == True, 2 ** -1 ** 2)
print(1 not in [2], not 1 in [2], None is not None, None is (not None))
