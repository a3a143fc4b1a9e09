from probe import show

class Two:
    def __index__(self):
        return 2
two = Two()
print("abc"[two], [1, 2, 3][:two], "a" * two, two * [0], list(range(two)), hex(two), int(two), float(two), chr(two) == "\2")
show(lambda: two + 1, lambda: range(type("Bad", (), {"__index__": lambda s: 1.0})()))
