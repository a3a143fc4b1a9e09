# ends in: MemoryError
"x".ljust(2_000_000_000)
