print(int | str == str | int, int | str == int | str | None, int | str | None == int | str, int | str == int | float)
print(hash(int | str | None) == hash(None | str | int))
print({int | str: "found"}[str | int], len({int | str, str | int, int | float}))
