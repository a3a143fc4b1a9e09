from probe import show

class Base:
    size = 1
    @property
    def name(self):
        return "base"
class Child(Base):
    size = 2
    def look(self):
        return super().size, super().name, super(Child, self).size, (lambda: self)() is super().__self__, __class__, super()
    def missing(self):
        return super().nothing()
show(Child().look, Child().missing, lambda: super(Child, Child).size, lambda: super(Child, 1), lambda: super(1, 1), lambda: super())
