# ends in: RecursionError
class C:
    def __lt__(self, other): return sorted([(C(), 1), (C(), 2)])
C() < C()
