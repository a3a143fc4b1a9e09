import numbers
for value in (1, True, 1.5, "1"):
    print([isinstance(value, kind) for kind in (numbers.Number, numbers.Complex, numbers.Real, numbers.Rational, numbers.Integral)])
for kind in (numbers.Complex, numbers.Real, numbers.Rational, numbers.Integral): print(sorted(kind.__abstractmethods__))
