from itertools import product

from probe import show

show(lambda: list(product("ab", range(2))))
show(lambda: list(product((0, 1), repeat=3)))
show(lambda: list(product()))
show(lambda: list(product("a", [])))
show(lambda: product("a", repeat=-1))
