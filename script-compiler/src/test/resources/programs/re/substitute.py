import re

from probe import show

show(lambda: re.sub(r"(\w+) (\w+)", r"\2 \1\n", "a b"))
show(lambda: re.sub(r"\d", lambda found: str(int(found[0]) * 2), "a5b7"))
show(lambda: re.subn("x*", "-", "axb"))
show(lambda: re.sub("a", "b", "aaa", count=2))
show(lambda: re.sub("(a)|b", r"[\1]", "ab"))
show(lambda: re.sub("a", r"\2", "a"))
show(lambda: re.sub("a", r"\q", "a"))
show(lambda: re.sub("a", r"\g<name>", "a"))
