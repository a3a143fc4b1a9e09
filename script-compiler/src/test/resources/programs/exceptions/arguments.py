from probe import show

for error in (ValueError(), ValueError("a"), ValueError("a", 1), KeyError("a"), KeyError(), StopIteration(5), SystemExit(2), OSError(2000, "gone")):
    print(repr(error), str(error), error.args)
print(StopIteration(5).value, SystemExit().code, OSError(2000, "gone").errno, ImportError("m", name="n").name)
show(lambda: ValueError(a=1))
