from probe import show

class Single:
    only = None
    def __new__(cls, *args):
        cls.only = cls.only or super().__new__(cls)
        return cls.only
    def __init__(self, n):
        print("init", n)
class Other:
    def __new__(cls):
        return 5
    def __init__(self):
        print("never")
print(Single(1) is Single(2), Other())
show(lambda: object.__new__(int), lambda: list.__new__(dict), lambda: object.__new__(1), object.__new__)
