# ends in: RecursionError
def f():
    class C: f()
f()
