compose = lambda *fs: lambda x: [x := f(x) for f in fs][-1]
print(compose(abs, str, len)(-120), (lambda x=lambda: 1: x())(), (lambda: lambda: 2)()(), (lambda *, k=3,: k)())
factorial = (lambda f: f(f))(lambda f: lambda n: n and n * f(f)(n - 1) or 1)
print(factorial(20), {lambda: 1: 2}.popitem()[1], [lambda: 0, 1][1], factorial.__name__)
