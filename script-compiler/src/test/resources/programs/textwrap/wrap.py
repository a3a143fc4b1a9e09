import textwrap

from probe import show

TEXT = "The well-known knight rode on.  Supercalifragilistic hills--green ones--rose\tahead.\nThe end."
for width in (8, 20, 45):
    print(textwrap.wrap(TEXT, width), textwrap.wrap(TEXT, width, break_long_words=False, break_on_hyphens=False))
print(textwrap.fill(TEXT, 30, initial_indent="* ", subsequent_indent="  ", max_lines=2))
show(lambda: textwrap.shorten(TEXT, 25, placeholder="…"))
show(lambda: textwrap.wrap(""))
show(lambda: textwrap.wrap("a", 0))
