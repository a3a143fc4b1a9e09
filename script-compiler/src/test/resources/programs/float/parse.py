from probe import show

for text in ("1", " -1.5e3 ", ".5", "5.", "1_0.0_1", "1_.0", "1e", "", ".", "-Inf", "infinity", "nAn", "1e400", "2e-324", "3e-324", "0x1", "١.٥", b"2.5", "9007199254740993"):
    show(lambda: float(text))
show(lambda: float())
show(lambda: float(None))
show(lambda: float(10**400))
show(lambda: float(True))
