# ends in: MemoryError
"x" * 10**12
