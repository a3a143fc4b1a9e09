from probe import show

class Named:
    def __repr__(self):
        return "répr"
class Wrong:
    __str__ = __repr__ = lambda self: 1
    __format__ = lambda self, spec: None
print(Named(), [Named()], f"{Named()} {Named()!a}", "%s" % Named())
show(lambda: str(Wrong()), lambda: repr(Wrong()), lambda: f"{Wrong()}", lambda: format(Named(), "5"))
