# ends in: MemoryError
("a" * 100_000).replace("a", "b" * 100_000)
