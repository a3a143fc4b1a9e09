import re

from probe import show

found = re.search(r"(?P<key>\w+)=(\d+)?(?:;(x))?", "😀 hp=12")
print(found.group(), found[1], found.group("key", 2), found.groups("-"), found.groupdict(), found.span(2), found.start(3))
print(found.lastindex, found.lastgroup, found.regs, found.expand(r"\2:\g<key>"), found.re.groups, dict(found.re.groupindex))
show(lambda: found.group(4))
show(lambda: found["none"])
