from probe import show

class Thing:
    fixed = property(lambda self: 1)
    blind = property()
show(lambda: setattr(Thing(), "fixed", 2), lambda: delattr(Thing(), "fixed"), lambda: Thing().blind)
