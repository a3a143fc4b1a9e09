from probe import show

for base in (range, slice, type(None), type(len), type(lambda: 0), type(n for n in ())):
    show(lambda: type("Child", (base,), {}))
