import operator

from probe import show

items = [1, 2, 1]
operator.setitem(items, 1, 5)
show(lambda: operator.concat(items, [0]))
show(lambda: operator.concat(1, 2))
show(lambda: operator.contains(items, 5))
show(lambda: operator.countOf(items, 1))
show(lambda: operator.indexOf(items, 9))
show(lambda: operator.length_hint(items))
show(lambda: operator.iconcat(items, "a") is items)
show(lambda: operator.call(max, 1, 2))
