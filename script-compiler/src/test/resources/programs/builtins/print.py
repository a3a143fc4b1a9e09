from probe import show

class Sink:
    def write(self, text):
        pieces.append(text)
    def flush(self):
        pieces.append("flushed")
pieces = []
print(1, "a", sep="-", end="!", file=Sink(), flush=True)
print(pieces, None, sep=None, end=None, file=None)
print()
show(lambda: print(sep=1), lambda: print(file=1), lambda: print(colour=1))
