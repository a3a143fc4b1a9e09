from probe import show

class Has:
    def __contains__(self, item):
        return item
class Walks:
    def __iter__(self):
        yield 1
class Indexes:
    def __getitem__(self, index):
        return "ab"[index]
show(lambda: (5 in Has(), 0 not in Has(), 1 in Walks(), 2 in Walks(), "b" in Indexes(), list(Indexes())), lambda: 1 in 1, lambda: 1 in "a")
