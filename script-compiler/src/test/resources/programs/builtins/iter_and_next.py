from probe import show

source = iter([1])
show(lambda: (iter(source) is source, next(source), next(source, "done")), lambda: next(source), lambda: next([]), lambda: iter(1))
print(list(iter([0, 1, 2, 3].pop, 1)))
show(lambda: iter(type("Bad", (), {"__iter__": lambda self: 1})()))
try:
    iter(1, 2)
except TypeError:
    print("refused")  # The releases of 3.12 word this differently.
