import re

from probe import show

show(lambda: re.findall(rb"\w+", b"ab \xe9c"))
show(lambda: re.sub(b"a", b"\\n", bytearray(b"ab")))
show(lambda: re.match("a", b"a"))
show(lambda: re.match(b"a", "a"))
show(lambda: re.match("a", None))
