# ends in: MemoryError or LoopBudgetExceeded
list(range(10**12))
