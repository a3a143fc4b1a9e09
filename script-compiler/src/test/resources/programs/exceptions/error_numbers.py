for error in (OSError(2, "gone"), OSError(13, "locked"), OSError(2), OSError("a", "b"), TimeoutError(2, "late")):
    print(repr(error), error, error.errno)
