from probe import show

for value in (5, -1, True, 2**62, 2**80, 1.5):
    show(lambda: hash(type("Thing", (), {"__hash__": lambda self: value})()))
