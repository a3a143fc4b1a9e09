from probe import show

def maybe(flag):
    if flag:
        value = 1
    return sorted(locals()), value
show(lambda: maybe(True), lambda: maybe(False))
