from functools import partial, partialmethod

from probe import show

class Lamp:
    def set(self, on, level=1):
        return on, level

    dim = partialmethod(set, True, level=0.5)

binary = partial(int, base=2)
show(lambda: binary("101"))
show(lambda: binary("17", base=8))
show(lambda: binary)
show(lambda: partial(partial(max, 1), 2).args)
show(lambda: partial(1))
show(lambda: Lamp().dim())
