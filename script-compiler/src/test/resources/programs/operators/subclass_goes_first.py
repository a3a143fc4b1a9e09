class Base:
    def __add__(self, other):
        return "base add"
    def __radd__(self, other):
        return "base radd"
    def __lt__(self, other):
        return "base lt"
class Same(Base):
    pass
class Own(Base):
    def __radd__(self, other):
        return "own radd"
    def __gt__(self, other):
        return "own gt"
for right in (Base(), Same(), Own(), Base()):
    print(Base() + right, Base() < right)
