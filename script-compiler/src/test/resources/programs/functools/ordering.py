import functools

@functools.total_ordering
class Rank:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        return self.value == other.value

    def __gt__(self, other):
        return self.value > other.value

print([(Rank(n) < Rank(2), Rank(n) <= Rank(2), Rank(n) >= Rank(2)) for n in (1, 2, 3)])
print(sorted(["bb", "a", "ccc"], key=functools.cmp_to_key(lambda a, b: len(b) - len(a))))
