from probe import show
def f(*a, **k): return a, k
print(f(*"ab", 1, *[2], x=1, **{"y": 2}, z=3, **{}), f(x=1, *[2]), f(i for i in ())[1])
class Keys:
    def keys(self): return ["k"]
    def __getitem__(self, key): return key * 2
print(f(**Keys()), {**Keys()}, f(**{"not a name": 1}))
given = {"a": 1}
print(f(**given)[1] is given)
show(lambda: f(*1), lambda: f(**1), lambda: f(**{1: 2}), lambda: f(a=1, **given), lambda: f(**given, **given), lambda: f(1, *2))
