from copy import copy, deepcopy
class Custom:
    def __copy__(self): return "shallow"
    def __deepcopy__(self, memo): return "deep"
class State:
    def __getstate__(self): return {"n": 1}
    def __setstate__(self, state): self.restored = state
class Reduced:
    def __reduce__(self): return list, ((1, 2),)
class Slotted:
    __slots__ = ("a", "__b", "unset")
    def __init__(self): self.a, self.__b = [1], 2
class Tagged(list):
    def __init__(self, tag): self.tag = tag
class Metres(float): pass
tagged = Tagged("t"); tagged.append([1])
s = deepcopy(Slotted())
print(copy(Custom()), deepcopy([Custom()]), vars(copy(State())), copy(Reduced()), s.a, s._Slotted__b, hasattr(s, "unset"))
print(deepcopy(tagged), deepcopy(tagged).tag, type(copy(Metres(2))).__name__, copy(Metres(2)))
