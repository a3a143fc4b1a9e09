from probe import show

error = ValueError("x")
error.add_note("first")
error.args = [1, 2]
show(lambda: (error.__notes__, error), lambda: error.add_note(1), lambda: setattr(error, "__cause__", 1))
for action in (lambda: missing, lambda: (5).size):
    try:
        action()
    except (NameError, AttributeError) as caught:
        print(caught.name, getattr(caught, "obj", None))
