import functools

from probe import show

@functools.lru_cache(maxsize=2)
def double(n):
    """Twice as much."""
    print("working out", n)
    return 2 * n

@functools.cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

print([double(n) for n in (1, 2, 1, 3, 2)], double.cache_info(), double.__doc__, fibonacci(90), fibonacci.cache_info())
double.cache_clear()
show(lambda: double.cache_info())
show(lambda: double([]))
