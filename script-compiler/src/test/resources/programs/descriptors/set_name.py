class Field:
    def __set_name__(self, owner, name):
        print(owner.__name__, name)
        self.name = name
    def __set__(self, instance, value):
        vars(instance)[self.name] = value + 1
class Row:
    a = Field()
    b = Field()
row = Row()
print(type(row.a).__name__)
row.a = 1
print(row.a)
