from probe import show

class Adder:
    def __call__(self, a, *rest, **named):
        return a, rest, named
show(lambda: Adder()(1, 2, k=3), Adder(), lambda: (callable(Adder()), callable(Adder), callable(1)), 5, None, "text")
