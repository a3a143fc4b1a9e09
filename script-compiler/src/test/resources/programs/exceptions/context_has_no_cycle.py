try:
    try:
        raise KeyError("a")
    except KeyError as first:
        try:
            raise ValueError("b")
        except ValueError as second:
            kept = second
            raise first
except KeyError as error:
    print(repr(error.__context__), kept.__context__)
