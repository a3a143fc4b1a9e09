# ends in: RecursionError
class C:
    def __getattr__(self, name): return getattr(self, name + "")
C().x
