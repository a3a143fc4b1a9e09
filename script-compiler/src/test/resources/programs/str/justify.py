from probe import show

for text in ("", "a", "ab", "😀é"):
    print([(text.center(width, "*"), text.ljust(width), text.rjust(width, "😀")) for width in (-1, 2, 3, 4, 5)])
show(lambda: "a".center(3, "ab"))
show(lambda: "a".ljust(3, 1))
show(lambda: "a".rjust("3"))
show(lambda: [text.zfill(5) for text in ("", "42", "-42", "+", "a-1", "1234567")])
