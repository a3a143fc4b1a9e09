from collections import Counter

from probe import show

have, need = Counter(wood=3, iron=1), Counter(wood=1, iron=2, gold=1)
print(have + need, have - need, have & need, have | need, have <= need, have == Counter(wood=3, iron=1, gem=0))
have -= need
show(lambda: have)
show(lambda: have + {"wood": 1})
