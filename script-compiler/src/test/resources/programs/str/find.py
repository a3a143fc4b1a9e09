from probe import show

for text in ("", "abcabc", "a😀b😀c"):
    for part in ("", "b", "bc", "😀", "x"):
        for bounds in ((), (2,), (-2,), (1, 4), (None, -1), (7,), (4, 2), (-100, 10**30)):
            print(text.find(part, *bounds), text.rfind(part, *bounds), text.count(part, *bounds), end=" | ")
        print()
show(lambda: "abc".index("d"))
show(lambda: "abc".rindex("c"))
show(lambda: "abc".find(1))
show(lambda: "abc".find("a", 1.0))
show(lambda: ("ab" * 40 + "c").find("ab" * 20 + "c"))
