for text in ("", "it's", 'say "x"', "'\"", "\\\t\n\r\0\x1f\x7f", "\x80\xa0\xa1\xad", "é漢😀", "\u2028\ud800\U000e0001"):
    print(repr(text), ascii(text))
