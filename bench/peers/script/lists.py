"""Indexing, appending, comprehensions, slices and sorting."""


def primes_below(limit):
    is_prime = [True] * limit
    primes = []
    for n in range(2, limit):
        if is_prime[n]:
            primes.append(n)
            # MicroPython's range takes no int past 31 bits.
            for multiple in range(min(n * n, limit), limit, n):
                is_prime[multiple] = False
    return primes


def multiply(a, b):
    size = len(a)
    product = [[0] * size for _ in range(size)]
    for i in range(size):
        for j in range(size):
            for k in range(size):
                product[i][j] += a[i][k] * b[k][j]
    return product


def insertion_sort(items):
    for i in range(1, len(items)):
        while i > 0 and items[i - 1] > items[i]:
            items[i - 1], items[i] = items[i], items[i - 1]
            i -= 1
    return items


def main():
    primes = primes_below(300_000)
    grid = [[(x * y) % 11 for x in range(60)] for y in range(60)]
    shuffled = [p * 7919 % 10_007 for p in primes]
    print(len(primes), multiply(grid, grid)[17][23], insertion_sort(shuffled[:900])[450], sorted(shuffled)[9000])


main()
