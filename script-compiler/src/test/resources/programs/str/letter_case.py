for text in ("hello wORLD", "they're 1st", "straße", "ǆungla ǅ", "İstanbul", "ΟΔΟΣ ΟΔΟΣ. Σ", "ﬁn", "𐐨𐐀", ""):
    print(text.lower(), text.upper(), text.title(), text.capitalize(), text.swapcase(), text.casefold())
