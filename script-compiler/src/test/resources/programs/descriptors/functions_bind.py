def describe(self, suffix="!"):
    return f"{self}{suffix}"
class Thing:
    native = len
print(describe.__get__(5)(), describe.__get__(None, int) is describe, Thing().native("ab"), str.upper.__get__("a")(), classmethod(describe).__get__(1)("?"))
