from probe import show

t = (1, "a", None)
show(lambda: (t[1], t[-1], t[1:], t[::-1], t + (2,), t * 2, (), (1,)), lambda: t[3], lambda: t["a"], lambda: t + [1], lambda: t.index(5))
print(t.count(1), t.index(None), tuple(t) is t, t[:] is t, tuple("ab"), tuple())
