class Even(type):
    def __instancecheck__(cls, value):
        return value % 2 == 0
    def __subclasscheck__(cls, other):
        return other is int
class Number(metaclass=Even):
    pass
print(isinstance(2, Number), isinstance(3, Number), issubclass(int, Number), issubclass(str, Number))
