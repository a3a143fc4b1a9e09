# ends in: MemoryError
("a" * 100_000).join(["b"] * 100_000)
