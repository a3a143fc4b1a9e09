import textwrap

from probe import show

show(lambda: textwrap.dedent("    a\n      b\n  \n    c"))
show(lambda: textwrap.dedent("\ta\n  b"))
show(lambda: textwrap.indent("a\n\nb\n", "> "))
show(lambda: textwrap.indent("a\n\n", "+", lambda line: True))
