# ends in: LoopBudgetExceeded
while True: pass
