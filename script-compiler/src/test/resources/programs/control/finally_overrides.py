from probe import show
def a():
    try: return 1
    finally: return 2
def b():
    try: raise ValueError
    finally: return "swallowed"
def c():
    for i in range(3):
        try: return i
        finally: continue
    return "kept looping"
def d():
    while True:
        try: 1 / 0
        finally: break
    return "broke out"
def e():
    x = 1
    try: return x
    finally: x = 2
def f():
    try:
        try: return "inner"
        finally: raise KeyError("replaced")
    except KeyError as error: return error
show(a, b, c, d, e, f)
