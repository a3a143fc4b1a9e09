from probe import show

for value in (0, 127, 128, 256, -1, -128, -129, 2**64):
    for length in (1, 2, 9):
        show(lambda: value.to_bytes(length, "little"))
        show(lambda: value.to_bytes(length, signed=True))
show(lambda: (5).to_bytes())
show(lambda: (0).to_bytes(0))
show(lambda: (1).to_bytes(-1))
show(lambda: (1).to_bytes(1, "middle"))
