class Numbered(enumerate):
    def __next__(self):
        return super().__next__()[::-1]
class Zipped(zip):
    pass
print(list(Numbered("ab")), [pair for pair in Numbered("c", 5)], list(Zipped("ab", "cd")))
