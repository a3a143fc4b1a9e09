from itertools import combinations, combinations_with_replacement, permutations

from probe import show

for choose in (permutations, combinations, combinations_with_replacement):
    for pool in ("", "abc"):
        for size in (-1, 0, 2, 3, 4):
            show(lambda: ["".join(chosen) for chosen in choose(pool, size)])
