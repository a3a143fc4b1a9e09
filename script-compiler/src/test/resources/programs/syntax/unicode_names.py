größe = 3
π = 3.14
变量 = "值"
ﬁne = 1
µ = "micro"
print(größe, π, 变量, fine, μ)
class Über:
    def größer(self, ñ): return ñ + 1
print(Über().größer(ñ=1), Über.__name__, Über.größer.__qualname__)
