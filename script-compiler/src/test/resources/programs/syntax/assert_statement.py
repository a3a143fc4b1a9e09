from probe import show
def check(value, *message):
    if message: assert value, message[0]
    assert value
    return "fine"
show(lambda: check(1), lambda: check(0), lambda: check([], "empty"), lambda: check(0, (1, 2)))
assert True, 1 / 0
print(__debug__)
