from collections import namedtuple

from probe import show

for names in ("a a", "class", "_a", "1st", ""):
    show(lambda: namedtuple("T", names)._fields)
    show(lambda: namedtuple("T", names, rename=True)._fields)

class Size(namedtuple("Size", ["w", "h"])):
    def area(self):
        return self.w * self.h

print(Size(2, 3), Size(2, 3).area())
