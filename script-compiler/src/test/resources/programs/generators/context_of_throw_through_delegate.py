def inner():
    yield


def outer():
    try:
        raise KeyError("handled")
    except KeyError:
        yield from inner()


running = outer()
next(running)
try:
    running.throw(ValueError)
except ValueError as error:
    print(repr(error.__context__))
