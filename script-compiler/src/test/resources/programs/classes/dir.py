class Base:
    a = 1
class Child(Base):
    def __init__(self):
        self.b = 2
class Listed:
    def __dir__(self):
        return "zy"
print([name for name in dir(Child()) if name[0] != "_"], "__init__" in dir(Child), dir(Listed()), [name for name in dir([]) if name[0] != "_"])
print([name for name in dir({}) + dir(set) + dir(()) + dir(range) if name[0] != "_"])
