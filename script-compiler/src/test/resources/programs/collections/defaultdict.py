import copy
from collections import defaultdict

from probe import show

groups = defaultdict(list, a=[0])
for word in ("bat", "bee", "cat"):
    groups[word[0]].append(word)
print(groups, groups.get("z"), "z" in groups, groups.copy() == groups, groups | {"k": 1}, copy.deepcopy(groups))
show(lambda: defaultdict()[1])
show(lambda: defaultdict(1))
show(lambda: defaultdict(int).default_factory)
