"""Pipelines, generator expressions, delegation and send."""


def numbers(limit):
    n = 0
    while n < limit:
        yield n
        n += 1


def odd(source):
    for n in source:
        if n % 2:
            yield n


def leaves(depth):
    if depth == 0:
        yield 1
    else:
        yield from leaves(depth - 1)
        yield from leaves(depth - 1)


def running_total():
    total = 0
    while True:
        total += yield total


def main():
    total = sum(n % 100 for n in odd(numbers(600_000)))
    for index, (a, b) in enumerate(zip(numbers(100_000), odd(numbers(200_000)))):  # noqa: B905
        total += (index + a + b) % 3
    adder = running_total()
    next(adder)
    for i in range(100_000):
        adder.send(i % 10)
    print(total, sum(leaves(14)), adder.send(0))


main()
