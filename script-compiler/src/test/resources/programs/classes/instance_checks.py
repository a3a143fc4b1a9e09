from probe import show

class Base:
    pass
class Child(Base):
    pass
print(isinstance(Child(), (int, (str, Base))), isinstance(Base(), Child), issubclass(Child, (Base,)), issubclass(bool, int), isinstance(Base, type), isinstance(1, ()))
show(lambda: isinstance(1, 1), lambda: issubclass(1, int), lambda: issubclass(int, 1))
