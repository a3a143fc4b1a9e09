# ends in: LoopBudgetExceeded
last = KeyError()
while True:
    try:
        try:
            raise last
        except KeyError:
            raise KeyError()
    except KeyError as error:
        last = error
