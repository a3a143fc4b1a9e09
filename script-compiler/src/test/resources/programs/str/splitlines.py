for text in ("", "\n", "a\r\nb\rc\n\nd", "a\vb\fc\x1cd\x1de\x1ef\x85g\u2028h\u2029i\x1fj", "end\r"):
    print(text.splitlines(), text.splitlines(keepends=True))
