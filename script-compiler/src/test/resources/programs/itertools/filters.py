from itertools import compress, dropwhile, filterfalse, starmap, takewhile

from probe import show

show(lambda: list(compress("abc", [1, 0, 1])))
show(lambda: list(dropwhile(bool, [1, 0, 1])))
show(lambda: list(takewhile(bool, [1, 0, 1])))
show(lambda: list(filterfalse(None, [0, 1, ""])))
show(lambda: list(starmap(pow, [(2, 3), (3, 2)])))
