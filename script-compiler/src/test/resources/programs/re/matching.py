import re

from probe import show

for pattern in (r"a+b", r"^\w+$", r"\d{2,3}", r"[^a-c\s]+", r"a.*?b", r"cat|category", r"\bb", r"x*", r"\Aa|b\Z"):
    print([re.search(pattern, text) for text in ("aab", "a b 1234", "category", "")])
show(lambda: re.match("b", "ab"))
show(lambda: re.fullmatch("a|ab", "ab"))
show(lambda: re.compile("b").match("abc", 1))
show(lambda: re.compile("c$").search("abcd", 0, 3))
