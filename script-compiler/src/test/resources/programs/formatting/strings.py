from probe import show

for spec in ("", "s", "6", ">6", "*^7", "😀<5", ".2", "6.1s", "06", "+", " ", "#", "=5", ",", "d", "z"):
    show(lambda: format("a😀c", spec))
