class Base:
    @classmethod
    def make(cls, n):
        return cls.__name__, n
    @staticmethod
    def plain(n):
        return n
class Child(Base):
    @classmethod
    def make(cls, n):
        return "child", super().make(n)
print(Base.make(1), Child.make(2), Child().make(3), Child.plain(4), Child().plain(5), vars(Base)["plain"](6), Child.make.__self__)
