from probe import show

class Soft:
    def __get__(self, instance, owner):
        return "soft", instance is None, owner.__name__
class Hard(Soft):
    def __set__(self, instance, value):
        print("set", value)
class Thing:
    soft, hard = Soft(), Hard()
thing = Thing()
print(thing.soft, Thing.hard)
thing.soft = thing.hard = 1
vars(thing)["hard"] = 2
show(lambda: (thing.soft, thing.hard), lambda: delattr(thing, "hard"))
