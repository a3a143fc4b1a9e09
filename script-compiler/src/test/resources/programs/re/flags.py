import re

from probe import show

show(lambda: re.findall("^é.", "Éa\né\n", re.I | re.M | re.S))
show(lambda: re.findall(r"\w+", "aé٣", re.ASCII))
show(lambda: re.match(r"(?x) a \  b  # comment", "a b"))
show(lambda: re.findall("(?i:a)b", "Ab AB"))
show(lambda: re.compile("a", re.I | re.M))
show(lambda: re.compile("(?s)a").flags)
show(lambda: re.I | re.X)
