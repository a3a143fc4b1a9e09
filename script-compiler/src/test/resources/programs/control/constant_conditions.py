from probe import show
def f():
    if False: hidden = 1
    while True:
        if not True: continue
        break
    else: print("never")
    return hidden
def g():
    return
    yield
def h():
    while 0: pass
    else: return "else runs"
show(f, lambda: list(g()), h, lambda: 1 if () else 2 if "a" else 3)
