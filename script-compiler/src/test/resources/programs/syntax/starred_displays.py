from probe import show
print([*"ab", 0, *range(2)], (*[1], *[2]), {*[3, 1], 2}, {**{1: 2}, 1: 3, **{4: 5}})
def f(): return 0, *[1, 2]
def g(): yield *"ab", "c"
print(f(), list(g()))
for x in *[1], *[2]: print(x)
class Key:
    def __getitem__(self, key): return key
print(Key()[*[1, 2]], Key()[*[], 1], Key()[1:2, ..., ::3], Key()[:], Key()[()], Key()[1,])
show(lambda: [*1], lambda: {**[1]}, lambda: {*[[]]}, lambda: (*None, 1))
