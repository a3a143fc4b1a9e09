from probe import show

class Thing:
    def act(self, n):
        return n
a, b = Thing(), Thing()
act = a.act
print(act(1), Thing.act(None, 2), act == a.act, act == b.act, act.__self__ is a, act.__func__ is Thing.act, act.__name__, len({a.act, a.act}))
items = []
add = items.append
add(1)
list.append(items, 2)
show(lambda: (items, add == items.append, add.__name__), lambda: list.append((), 1), lambda: setattr(act, "x", 1))
