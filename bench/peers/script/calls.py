"""Recursion, closures, defaults and keywords."""


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def clamp(value, low=0, high=100):
    if value < low:
        return low
    return high if value > high else value


def counter():
    count = 0

    def step(by):
        nonlocal count
        count += by
        return count

    return step


def main():
    step = counter()
    total = 0
    for i in range(200_000):
        total += clamp(i % 150) + step(1) % 7
        if i % 4 == 0:
            total += clamp(i, high=9)
    print(fib(27), total)


main()
