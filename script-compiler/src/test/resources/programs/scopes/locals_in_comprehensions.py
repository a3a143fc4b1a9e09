word = "top"
print(["{word} {n}".format(**locals()) for n in range(2)], "n" in locals(), locals() is globals())
def f(word):
    shown = ["{word} {n} {m}".format(**vars()) for n in range(2) for m in "a"]
    return shown, [locals()["word"] for word in "xy"], sorted(locals()), word
print(f("inner"))
