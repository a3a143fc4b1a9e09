from collections import OrderedDict

from probe import show

recent = OrderedDict.fromkeys("abcd", 0)
recent.move_to_end("a")
recent.move_to_end("d", last=False)
print(recent, list(reversed(recent)), recent.popitem(), recent.popitem(last=False), recent | {"z": 1})
show(lambda: OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1))
show(lambda: OrderedDict(a=1, b=2) == dict(b=2, a=1))
show(lambda: OrderedDict().popitem())
show(lambda: recent.move_to_end("q"))
show(lambda: OrderedDict())
show(lambda: list(recent.items()))
