from operator import attrgetter, itemgetter, methodcaller

from probe import show

show(lambda: itemgetter(1)("abc"))
show(lambda: itemgetter(2, 0)("abc"))
show(lambda: attrgetter("real.imag", "numerator")(5))
show(lambda: methodcaller("split", ",", maxsplit=1)("a,b,c"))
show(lambda: (itemgetter(1, "k"), attrgetter("a.b"), methodcaller("m", 1, k=2)))
show(lambda: attrgetter(1))
