from probe import show

for text in ("", ",", "a,b,,c,", "aaa"):
    for separator in (",", ",,", "aa"):
        print([(text.split(separator, cuts), text.rsplit(separator, cuts)) for cuts in (-1, 0, 1, 2)])
show(lambda: "a".split(""))
show(lambda: "a".split(1))
show(lambda: "a b".split(" ", "x"))
