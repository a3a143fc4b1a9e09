# ends in: LoopBudgetExceeded
items = [0] * 1_000_000
while True: items[:]
