# ends in: LoopBudgetExceeded
while True:
    try:
        [][0]
    except IndexError:
        pass
