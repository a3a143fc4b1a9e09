# ends in: MemoryError
[0] * 10**12
