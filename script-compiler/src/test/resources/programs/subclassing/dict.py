class Counts(dict):
    def __missing__(self, key):
        return 0
    def __setitem__(self, key, value):
        super().__setitem__(key.lower(), value)
counts = Counts(Z=1)
counts["A"] += 2
counts.update(B=3)
print(counts, counts["q"], counts.get("q"), "q" in counts, type(counts.copy()), Counts.fromkeys("XY"), dict(**counts))
