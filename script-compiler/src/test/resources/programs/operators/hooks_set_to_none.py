from probe import show

class Closed:
    __iter__ = __hash__ = __reversed__ = __contains__ = None
    def __getitem__(self, index):
        return index
    def __len__(self):
        return 1
show(lambda: iter(Closed()), lambda: hash(Closed()), lambda: reversed(Closed()), lambda: 0 in Closed())
