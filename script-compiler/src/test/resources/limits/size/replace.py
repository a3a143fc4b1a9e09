# ends in: MemoryError or LoopBudgetExceeded
("a" * 100_000).replace("a", "b" * 100_000)
