class Backward(tuple):
    def __iter__(self):
        return reversed(self[:])
t = Backward((1, 2, 3))
a, b, c = t
print(list(t), [*t], a, tuple(t), sorted(t, key=lambda n: 0), t, (lambda *args: args)(*t))
