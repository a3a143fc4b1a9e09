def dive(n):
    return dive(n + 1)
class Loop:
    def __repr__(self):
        return repr(self)
for action in (lambda: dive(0), lambda: repr(Loop())) * 2:
    try:
        action()
    except RecursionError:
        print("stopped")
