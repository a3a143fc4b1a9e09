import collections
import math

from probe import show

class Hero:
    name = "Ann"
    items = {"key": [1, 2], 3: "three"}

show(lambda: "{} {}".format(1, "a"))
show(lambda: "{1}{0}{1}".format("a", "b"))
show(lambda: "{{{x}}}".format(x=1))
show(lambda: "{0.name} {0.items[key][1]} {0.items[3]}".format(Hero))
show(lambda: "{!r:>6} {!a} {!s}".format("a", "é", None))
show(lambda: "{:{}.{}f}".format(math.pi, 8, 2))
show(lambda: "{a[}]}".format(a={"}": 1}))
show(lambda: "{name}".format_map(collections.defaultdict(int)))
