# ends in: MemoryError or LoopBudgetExceeded
s = "x"
while True: s += s
