class Recorder(dict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)
    def __missing__(self, key):
        if key == "magic": return 42
        raise KeyError(key)
class Meta(type):
    @classmethod
    def __prepare__(mcls, name, bases): return Recorder()
class C(metaclass=Meta):
    """Text."""
    a = magic
    for i in range(2): pass
    import math
    def f(self): return __class__
print(C.a, C().f() is C)
