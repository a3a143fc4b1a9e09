from probe import show

class Grid:
    def __getitem__(self, key):
        print("get", key)
        return 1
    def __setitem__(self, key, value):
        print("set", key, value)
    def __delitem__(self, key):
        print("del", key)
grid = Grid()
grid[1:2, ..., ::3] += 1
del grid[()], grid[:]
show(lambda: None[0], lambda: Grid[0], lambda: len[0])
