class Meta(type):
    @classmethod
    def __prepare__(mcls, name, bases, **options):
        print("prepare", name, options)
        return {"given": 1}
    def __new__(mcls, name, bases, body, **options):
        print("new", list(body))
        return super().__new__(mcls, name, bases, body)
    def __init__(cls, name, bases, body, **options):
        print("init", options)
    def __call__(cls, *args):
        print("call", args)
        return super().__call__()
class Thing(metaclass=Meta, colour="red"):
    taken = given + 1
print(Thing(1).taken, type(Thing))
