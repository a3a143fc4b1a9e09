import sys
def current():
    return repr(sys.exception())
try:
    raise KeyError(1)
except KeyError:
    try:
        raise ValueError(2)
    except ValueError:
        print(current(), sys.exc_info()[0])
    print(current())
print(current(), sys.exc_info())
