# ends in: LoopBudgetExceeded
sum(range(10**15))
