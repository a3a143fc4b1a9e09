# ends in: RecursionError
def g(): yield from (x for x in g())
list(g())
