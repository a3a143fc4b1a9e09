class Metres(float):
    def __new__(cls, value, unit):
        self = super().__new__(cls, value)
        self.unit = unit
        return self
    def __str__(self):
        return f"{self:.1f} {self.unit}"
length = Metres(2.25, "m")
print(length, [length], length + 1, round(length), length < 3, hash(length) == hash(2.25), max(length, 1))
