"""Float and int loops: the Mandelbrot set and Collatz chains."""


def escape_time(cx, cy):
    x = y = 0.0
    for step in range(60):
        x, y = x * x - y * y + cx, 2.0 * x * y + cy
        if x * x + y * y > 4.0:
            return step
    return 60


def chain_length(n):
    length = 1
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        length += 1
    return length


def main():
    total = 0
    for row in range(120):
        for column in range(160):
            total += escape_time(column / 64 - 2, row / 64 - 1)
    longest = 0
    for start in range(1, 8000):
        longest = max(longest, chain_length(start))
    print(total, longest)


main()
