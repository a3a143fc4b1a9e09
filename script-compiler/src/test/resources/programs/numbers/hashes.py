print([hash(n) for n in (0, -1, 2**61 - 1, 2**61, -(2**70), 0.5, -1.0, 1e100, float("inf"), True)])
