# ends in: MemoryError or LoopBudgetExceeded
n = 3
while True: n *= n
