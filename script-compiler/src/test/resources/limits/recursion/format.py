# ends in: RecursionError
class C:
    def __format__(self, spec): return "{:>{}}".format("%s" % self, 1)
    def __str__(self): return "{}".format(self)
str(C())
