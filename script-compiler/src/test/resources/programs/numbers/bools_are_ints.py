from probe import show

yes, no = True, False
print(yes + yes, yes & no, yes | 2, yes ^ yes, -yes, +no, yes * 2.5, yes / 2, yes << 3, abs(yes), yes == 1, sum([yes, yes]), isinstance(yes, int))
show(lambda: type("B", (bool,), {}), lambda: (bool(), bool("0"), bool([]), bool(0.0), bool(float("nan")), bool(10**30)))
