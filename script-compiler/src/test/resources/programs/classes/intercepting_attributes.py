from probe import show

class Watched:
    def __getattribute__(self, name):
        print("get", name)
        return super().__getattribute__(name)
    def __setattr__(self, name, value):
        print("set", name)
        object.__setattr__(self, name, value * 2)
    def __delattr__(self, name):
        print("del", name)
        super().__delattr__(name)
thing = Watched()
thing.x = 1
thing.x += 1
print(thing.x)
del thing.x
show(lambda: thing.x)
