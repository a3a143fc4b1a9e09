import sys
def g():
    try: raise KeyError("mine")
    except KeyError:
        yield repr(sys.exc_info()[1])
        yield repr(sys.exc_info()[1])
    yield repr(sys.exc_info()[1])
it = g()
print(next(it), sys.exc_info()[1])
try: raise ValueError("caller's")
except ValueError: print(next(it), next(it))
