import re

from probe import show

for pattern in ("(", ")", "[a", "*", "a**", "a{3,1}", "[z-a]", "\\", r"\q", r"\1", "(?P<1>a)", "(?P<a>)(?P<a>)", "(?<=a+)", "(?z)", "a(?i)"):
    show(lambda: re.compile(pattern))
