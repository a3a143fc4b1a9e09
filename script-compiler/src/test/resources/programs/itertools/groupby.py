from itertools import groupby

from probe import show

show(lambda: [(key, "".join(run)) for key, run in groupby("aaabccaa")])
show(lambda: [key for key, _ in groupby(range(9), key=lambda n: n // 4)])
show(lambda: [list(run) for _, run in list(groupby("aabb"))])
