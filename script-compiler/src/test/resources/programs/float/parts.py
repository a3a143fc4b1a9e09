from probe import show

for value in (0.0, -0.75, 0.1, 3.0, 1e25, float("inf"), float("nan")):
    show(lambda: value.as_integer_ratio())
    show(lambda: (value.is_integer(), value.real, value.imag, value.conjugate()))
