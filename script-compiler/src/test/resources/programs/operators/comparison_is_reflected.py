from probe import show

class Low:
    def __lt__(self, other):
        return "lt"
    def __eq__(self, other):
        return []
show(lambda: (Low() < 1, 1 > Low(), Low() == 1, 1 != Low()), lambda: Low() <= 1, lambda: 1 < Low(), lambda: hash(Low()), lambda: None < None)
