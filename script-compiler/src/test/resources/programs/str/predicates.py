NAMES = "isalpha isalnum isascii isdecimal isdigit isnumeric isidentifier islower isupper istitle isspace isprintable"
for text in ("", "abc", "ABC", "Abc Def", "AbC", "a1", "12", "²", "½", "٣", "_x", " \t", "é", "ǅ", "漢", "\xad", "😀", "1A"):
    print(ascii(text), [name for name in NAMES.split() if getattr(text, name)()])
