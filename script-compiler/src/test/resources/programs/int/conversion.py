from probe import show

class Whole:
    def __int__(self):
        return 7

class Index:
    def __index__(self):
        return 8

class Wrong:
    def __int__(self):
        return "9"

for value in (True, -2.9, 1e22, float("inf"), float("nan"), Whole(), Index(), Wrong(), None, [1]):
    show(lambda: int(value))
