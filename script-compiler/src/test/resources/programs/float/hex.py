from probe import show

for value in (0.0, -0.0, 1.0, 0.1, -1e300, 5e-324, float("inf")):
    print(value.hex(), float.fromhex(value.hex()))
for text in ("ff", " -0X.8P+1 ", "1.", "0x", ".", "1p", "1p9999", "1p-9999", "0x1.00000000000008", "0x1.000000000000080000000000000001", "1.8p-1074", "nan"):
    show(lambda: float.fromhex(text))
