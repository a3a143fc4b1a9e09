# ends in: LoopBudgetExceeded
def f(n): return n and f(n - 1) + f(n - 1)
f(100)
