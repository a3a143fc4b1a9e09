class Extra:
    bonus = 1
class Meta(type):
    def mro(cls):
        return [cls, Extra, object]
class Thing(metaclass=Meta):
    pass
print(Thing().bonus, Thing.__mro__, Thing.__bases__)
