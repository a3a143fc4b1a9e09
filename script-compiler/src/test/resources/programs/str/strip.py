from probe import show

for text in ("  a b \n", "xxayx", "\u3000a\xa0", "😀a😀", ""):
    for characters in (None, "xy", "", "😀"):
        print([text.strip(characters), text.lstrip(characters), text.rstrip(characters)])
show(lambda: "a".strip(1))
show(lambda: "a".lstrip(b"a"))
