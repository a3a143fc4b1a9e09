from probe import show

for text in ("0b1_1", "0o17", "-0XfF", "0x_f", "010", "000", "0_0", "z", "0x", "0b1", "f" * 20, "7" * 25):
    for base in (0, 2, 8, 16, 32, 36):
        show(lambda: int(text, base))
show(lambda: int("1", 1))
show(lambda: int("1", base=37))
show(lambda: int(1, 10))
show(lambda: int(base=2))
