import re

from probe import show

show(lambda: re.findall(r"\d+", "1 22 333"))
show(lambda: re.findall(r"(\w)(\d)?", "a1b"))
show(lambda: re.findall(r"(a)|b", "ab"))
show(lambda: re.findall(r"a*?", "aa"))
show(lambda: [found.span() for found in re.finditer(r"\b|x", "x y")])
