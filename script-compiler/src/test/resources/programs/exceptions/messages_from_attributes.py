for error in (
    OSError(2, "gone", "a.txt"),
    OSError(2, "gone", "a.txt", None, "b.txt"),
    OSError(11, "wait"),
    OSError(110, "late"),
    OSError("plain"),
    SyntaxError("bad", ("/games/main.py", 3, 1, "x")),
    SyntaxError("bad", (None, 3, 1, "x")),
    SyntaxError("bad", ("main.py", None, 1, "x")),
    UnicodeTranslateError("ab", 0, 1, "no"),
    UnicodeEncodeError("ascii", "aé", 1, 2, "no"),
):
    print(repr(error), error.args, error)

error = OSError(1, "denied")
error.filename = "save"
print(error)
error = UnicodeDecodeError("utf-8", b"abc", 0, 1, "odd")
error.end, error.reason = 3, "odder"
print(error)
error = ImportError("first", name="game")
error.msg = "second"
print(error, error.name)

for attempt in (UnicodeEncodeError, lambda: ImportError(nome=1), lambda: delattr(error, "args")):
    try:
        attempt()
    except TypeError as refusal:
        print(refusal)

print([kind.__name__ for kind in ArithmeticError.__subclasses__()], int.__subclasses__()[0])
