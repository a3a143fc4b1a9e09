pairs = [(n * 7 % 5, n) for n in range(200)]
print(sorted(pairs, key=lambda pair: pair[0])[::9])
print(sorted(pairs, key=lambda pair: pair[0], reverse=True)[::9])
print(sorted([1, 1.0, True, 0, False, -0.0]), sorted([10**20, 1.5, -(10**20), 2**53]))
