import builtins
def measure():
    return abs(-1)
print(measure())
original, builtins.abs = abs, lambda n: "patched"
print(measure())
builtins.abs = original
print(measure())
