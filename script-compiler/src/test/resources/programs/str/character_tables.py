for name in ("isalpha", "isalnum", "isdigit", "isdecimal", "isnumeric", "isspace", "isprintable", "islower", "isupper"):
    test = getattr(str, name)
    print(name, sum(code for code in range(0, 0x20000, 37) if test(chr(code))))
for change in (str.lower, str.upper, str.title, str.casefold):
    print(sum(ord(char) for code in range(0, 0x2200) for char in change(chr(code))))
