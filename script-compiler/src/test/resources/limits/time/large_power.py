# ends in: MemoryError or LoopBudgetExceeded
7 ** 100_000_000
