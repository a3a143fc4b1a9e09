def t(value):
    """Prints a value as it is evaluated, and gives it back."""
    print("eval", repr(value))
    return value


def drive(coroutine):
    """Runs a coroutine to its end, printing what it yields."""
    try:
        while True:
            print("yielded", coroutine.send(None))
    except StopIteration as stop:
        return stop.value


class Pause:
    def __init__(self, label):
        self.label = label

    def __await__(self):
        return (yield self.label)
