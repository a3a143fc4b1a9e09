# ends in: MemoryError
(1).to_bytes(10**12)
