# ends in: MemoryError
bytes(10**10)
