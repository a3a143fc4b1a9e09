def links(action):
    try:
        try:
            1 / 0
        except ZeroDivisionError:
            action()
    except Exception as error:
        print(repr(error.__context__), repr(error.__cause__), error.__suppress_context__)
def caused(cause):
    raise KeyError from cause
links(lambda: [][0])
links(lambda: caused(None))
links(lambda: caused(ValueError))
links(lambda: sorted([1], key=lambda n: n.x))
