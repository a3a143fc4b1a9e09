# ends in: LoopBudgetExceeded
text = "a" * 1_000_000
while True: "b" in text
