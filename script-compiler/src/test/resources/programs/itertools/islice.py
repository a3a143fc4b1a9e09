from itertools import islice

from probe import show

for bounds in ((3,), (None,), (2, 5), (1, None, 3), (5, 2), (0,), (1, 6, 4), (-1,), (0, 1, 0)):
    source = iter(range(9))
    show(lambda: (list(islice(source, *bounds)), list(source)))
