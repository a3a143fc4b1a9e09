from itertools import chain

from probe import show

show(lambda: list(chain("ab", [], range(2))))
show(lambda: list(chain.from_iterable([[1], (2, 3)])))
show(lambda: list(chain([1], 2)))
show(lambda: isinstance(chain(), chain))
