from probe import show

for text in ("12", " -12\n", "+0_1", "1__0", "_1", "1_", "", "-", "- 1", "1.0", "0x10", "١٢", "\u20031", "9" * 30, b"42", b"\xff"):
    show(lambda: int(text))
