from probe import show

class Countdown:
    def __init__(self, n):
        self.n = n
    def __iter__(self):
        return self
    def __next__(self):
        self.n -= 1
        if self.n < 0:
            raise StopIteration("over")
        return self.n
a, b = Countdown(2)
print([n for n in Countdown(3)], sum(Countdown(4)), a, b, 1 in Countdown(3), dict(zip(Countdown(2), "ab")))
show(lambda: next(Countdown(0)))
