def turn(n, a, b, c=0.5):
    if n == 0:
        return a, b, c
    before = (a, b, c)
    result = turn(n - 1, c, a, b) if n % 2 else turn(n - 1, b, a)
    assert before == (a, b, c)
    return result
print([turn(n, "a", 2) for n in (1, 2, 3, 401, 900)])
