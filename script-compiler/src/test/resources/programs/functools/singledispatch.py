import functools

@functools.singledispatch
def describe(value):
    return "thing"

@describe.register
def _(value: int | float):
    return "number"

describe.register(bool, lambda value: "flag")
print([describe(value) for value in ("a", 1, 1.5, True)])
