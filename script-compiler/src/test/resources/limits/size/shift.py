# ends in: MemoryError
1 << 10**12
