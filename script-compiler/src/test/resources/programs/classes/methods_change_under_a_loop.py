class Base:
    def who(self):
        return "base"
class Child(Base):
    pass
child = Child()
changes = [
    lambda: setattr(Base, "who", lambda self: "patched"),
    lambda: setattr(Child, "who", lambda self: "child"),
    lambda: setattr(child, "who", lambda: "own"),
    lambda: delattr(child, "who"),
    lambda: delattr(Child, "who"),
    lambda: None,
]
for change in changes:
    print(child.who(), child.who())
    change()
