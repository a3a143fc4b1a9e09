# ends in: LoopBudgetExceeded
1 in iter(int, 1)
