class Loud:
    def __init__(self, value): self.value = value
    def __bool__(self):
        print("bool", self.value)
        return self.value
    def __repr__(self): return f"Loud({self.value})"
yes, no = Loud(True), Loud(False)
print(yes and no, no and yes, yes or no, no or no)
if no or yes and not no: print("taken")
print(0 or "" or [] or None, 1 and "a" and [0], not yes)
def f(x):
    x = x and x + 1 or x - 1
    return x
print(f(0), f(1), f(-1))
