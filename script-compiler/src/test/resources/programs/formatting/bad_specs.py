from probe import show

for spec in (".", ".f", "5dd", ",_", ",,", ",x", "_n", "q", ".2d", "zd", "+c", "s", "9" * 30, "é"):
    show(lambda: format(65, spec))
    show(lambda: format(6.5, spec))
show(lambda: format(65, "3c"))
show(lambda: format(-1, "c"))
show(lambda: format(None, "5"))
show(lambda: format([1], ""))
