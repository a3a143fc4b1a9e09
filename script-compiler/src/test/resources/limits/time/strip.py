# ends in: LoopBudgetExceeded
("a" * 1_000_000).strip("b" * 1_000_000 + "a")
