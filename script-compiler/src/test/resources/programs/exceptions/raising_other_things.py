from probe import show

def throw(value, cause=None):
    raise value from cause
def catch(kind):
    try:
        1 / 0
    except kind:
        return "caught"
def again():
    raise
show(lambda: throw(1), lambda: throw(int), lambda: throw(KeyError), lambda: throw(KeyError, 1), lambda: catch(1), lambda: catch((ZeroDivisionError, str)), lambda: catch(()), again)
