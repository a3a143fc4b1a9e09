from probe import show
class Base:
    def who(self): return "base"
class C(Base):
    def cell(self): return __class__.__name__
    def nested(self):
        def inner(me): return super().who()
        return inner(self)
    def listed(self): return [super().who() for _ in range(1)]
    def captured(self):
        keep = lambda: self
        return super().who()
    def bare(): return super()
D, C = C, None
print(D().cell(), D().nested(), D().listed(), D().captured())
show(D.bare, lambda: (lambda x: super())(1))
