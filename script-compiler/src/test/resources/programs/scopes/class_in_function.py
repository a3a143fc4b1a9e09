from probe import show
def make(n):
    class C:
        doubled = n * 2
        squares = [i * n for i in range(3)]
        lazy = (n for _ in "a")
        def get(self, default=n): return n, default
    n += 1
    return C
C = make(2)
print(C.doubled, C.squares, list(C.lazy), C().get())
def broken():
    class D:
        size = 2
        grid = [size for _ in range(size)]
show(broken)
