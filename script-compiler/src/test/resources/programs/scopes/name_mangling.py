from probe import show
class _Shy:
    __count = 1
    def __init__(self, __value=2): self.__value = __value
    def __hidden(self): return self.__value, self.__count
    def reveal(self): return self.__hidden(), (lambda: __outside)()
    __dunder__ = 3
    class __Inner:
        __deep = 1
_Shy__outside = "global"
s = _Shy(_Shy__value=5)
print(s.reveal(), vars(s), s._Shy__hidden.__name__, _Shy._Shy__Inner.__name__, _Shy._Shy__Inner._Inner__deep)
show(lambda: s.__value, lambda: s.__dunder__)
