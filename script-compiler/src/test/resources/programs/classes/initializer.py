from probe import show

class Empty:
    pass
class Returns:
    def __init__(self, value=None, *, named=0):
        return value
for _ in range(2):
    show(lambda: Empty(1), lambda: Returns(1), lambda: Returns(value=1), lambda: type(Returns(named=1)), lambda: Returns(1, 2), lambda: object(1))
