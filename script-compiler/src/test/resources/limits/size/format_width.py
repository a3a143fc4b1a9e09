# ends in: MemoryError
f"{1:2000000000}"
