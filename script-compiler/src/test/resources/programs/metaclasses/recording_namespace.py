class Recorder(dict):
    def __setitem__(self, name, value):
        print("store", name)
        super().__setitem__(name, value)
    def __missing__(self, name):
        if name.isupper():
            return name.lower()
        raise KeyError(name)
class Meta(type):
    __prepare__ = lambda *args: Recorder()
class Thing(metaclass=Meta):
    a = RED
    b = len(a)
    del a
print(Thing.b, hasattr(Thing, "a"))
