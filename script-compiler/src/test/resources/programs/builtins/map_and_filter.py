from probe import show

lazy = map(print, "ab")
print("nothing yet")
show(lambda: list(lazy), lambda: list(lazy), lambda: list(map(pow, [2, 3], [2, 2, 2])), lambda: list(filter(None, [0, 1, "", "a"])), lambda: list(filter(str.isupper, "aB")))
show(lambda: map(len), lambda: filter(None), lambda: list(map(1, "a")))
