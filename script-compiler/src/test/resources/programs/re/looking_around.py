import re

from probe import show

show(lambda: re.findall(r"\w(?=!)", "a! b"))
show(lambda: re.findall(r"(?<![-\d])\d+", "-12 34"))
show(lambda: re.findall(r"(?<=\$)\d", "$1 2"))
show(lambda: re.search(r"(['\"]).*?\1", "say 'a\"b'"))
show(lambda: re.findall(r"(<)?a(?(1)>|!)", "<a> a! <a"))
show(lambda: re.match(r"a++a", "aaa"))
show(lambda: re.match(r"(?>a|ab)c", "abc"))
show(lambda: re.match(r"(?P<c>.)(?P=c)", "zz"))
