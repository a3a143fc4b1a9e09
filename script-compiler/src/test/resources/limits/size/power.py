# ends in: MemoryError
2 ** 10**10
