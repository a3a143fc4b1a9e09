from itertools import accumulate

from probe import show

show(lambda: list(accumulate([1, 2, 3])))
show(lambda: list(accumulate([3, 1, 4], max)))
show(lambda: list(accumulate("ab", initial=">")))
show(lambda: list(accumulate([])))
show(lambda: list(accumulate([], initial=1)))
