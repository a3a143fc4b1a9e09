def items(error):
    yield 1
    yield 2
    raise error
for error in (KeyError, StopIteration):
    source = items(error)
    try:
        for item in source:
            print(item)
    except Exception as caught:
        print(repr(caught), repr(caught.__cause__), list(source))
