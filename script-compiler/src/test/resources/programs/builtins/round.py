from probe import show

class Coin:
    def __round__(self, digits="none"):
        return digits
show(lambda: (round(2.5), round(3.5), round(-0.5), round(2.675, 2), round(1250, -2), round(1.5, None), round(Coin()), round(Coin(), 1)), lambda: round("1"))
