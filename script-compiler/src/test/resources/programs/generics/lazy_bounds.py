from probe import show
def f[T: Later, U: (int, Later)](): pass
T, U = f.__type_params__
show(lambda: T.__bound__)
class Later: pass
print(T.__bound__, U.__constraints__, U.__bound__)
class Outer:
    Inner = int
    def method[V: Inner](self, x: Inner): pass
print(Outer.method.__type_params__[0].__bound__, Outer.method.__annotations__)
