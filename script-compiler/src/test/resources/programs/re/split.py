import re

from probe import show

show(lambda: re.split(r"\s*,\s*", "a , b,c"))
show(lambda: re.split(r"(-)|\+", "1-2+3"))
show(lambda: re.split(r"\b", "a b"))
show(lambda: re.split(",", "a,b,c", maxsplit=1))
show(lambda: re.escape("a.b*c d_é-"))
