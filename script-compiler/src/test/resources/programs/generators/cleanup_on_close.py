from probe import show
def g():
    try:
        try: yield 1
        finally: print("inner")
    except GeneratorExit:
        print("closing")
        raise
it = g(); next(it); it.close(); it.close()
def stubborn():
    try: yield
    finally: yield "again"
it = stubborn(); next(it)
show(it.close, it.close)
def returns():
    try: return "value"
    finally: yield "first"
it = returns()
show(it.__next__, it.__next__)
