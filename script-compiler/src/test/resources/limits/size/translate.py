# ends in: MemoryError
("a" * 100_000).translate({97: "b" * 100_000})
