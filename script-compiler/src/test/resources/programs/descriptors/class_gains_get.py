class Value:
    pass
class Holder:
    item = Value()
for _ in range(2):
    print(type(Holder().item).__name__)
    Value.__get__ = lambda self, instance, owner: 5
