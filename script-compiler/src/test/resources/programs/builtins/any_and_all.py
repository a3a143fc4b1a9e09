source = iter([0, "", 3, 4, 0, 5])
print(any(source), all(source), list(source), any([]), all([]))
