from probe import show
def hanoi(n, a, b, c): return [] if n == 0 else hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)
def swap(a, b, n): return (a, b) if n == 0 else swap(b, a, n - 1)
def unwind(n):
    mine = n * 10
    try:
        if n == 0: raise KeyError
        unwind(n - 1)
    finally: print(mine, end=" ")
def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
print(hanoi(3, "A", "B", "C"), swap(1, 2, 3), depth(900))
show(lambda: unwind(3), lambda: depth(5000))
