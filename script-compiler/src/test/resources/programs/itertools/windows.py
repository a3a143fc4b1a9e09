from itertools import batched, pairwise, zip_longest

from probe import show

show(lambda: list(pairwise("abc")))
show(lambda: list(pairwise("a")))
show(lambda: list(batched(range(5), 2)))
show(lambda: batched([], 0))
show(lambda: list(zip_longest("abc", [1], fillvalue="-")))
show(lambda: list(zip_longest()))
