from probe import show

class Plain:
    pass
thing = Plain()
thing.__len__ = thing.__call__ = lambda: 1
show(lambda: len(thing), thing, thing.__len__)
Plain.__len__ = lambda self: 4
show(lambda: len(thing))
