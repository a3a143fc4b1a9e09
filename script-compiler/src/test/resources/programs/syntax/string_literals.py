print(repr("\a\b\f\n\r\t\v\\\'\""), repr("\0\7\101\1011\x41\u00e9\U0001F600"))
print("\N{GREEK SMALL LETTER PI}", "\N{black star}", len("\N{GRINNING FACE}"))
print(r"\n\"", R'\\', u"x", "a" 'b' """c""" r"\d", "\d\q")
print("one \
two", r"three \
four")
print('''it's "quoted"
over lines''', """ends in a quote\"""")
print(b"\x00\xff\101\n" B'\u1234', br"\n", Rb'\x', b"" b"")
