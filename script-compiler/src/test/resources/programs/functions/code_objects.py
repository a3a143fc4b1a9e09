def outer(a, /, b, *c, d, **e):
    f = 1
    return lambda: (a, f)
code = outer.__code__
inner = outer(1, 2, d=3)
print(code.co_name, code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_varnames, inner.__code__.co_freevars, code.co_firstlineno)
inner.__closure__[1].cell_contents = 9
print(inner())
