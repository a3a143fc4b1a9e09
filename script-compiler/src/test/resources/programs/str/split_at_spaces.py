for text in ("", "   ", " a  b\tc\n", "a\u2003b\x1cc\x85d\u200be"):
    for cuts in (-1, 0, 1, 2, 9):
        print(text.split(None, cuts), text.rsplit(maxsplit=cuts))
