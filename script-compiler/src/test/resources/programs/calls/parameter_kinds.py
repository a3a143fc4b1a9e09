def f(a, b=2, /, c=3, *d, e, g=7, **h): return a, b, c, d, e, g, h
print(f(1, e=5), f(1, 2, 3, 4, 5, e=0, z=1), f(1, c=0, a="again", e=1), sep="\n")
print(f.__defaults__, f.__kwdefaults__, f.__code__.co_argcount, f.__code__.co_varnames)
print((lambda *a, k=1, **o: (a, k, o))(1, k=2, j=3), (lambda a, /: a)(1), (lambda *, a: a)(a=1))
