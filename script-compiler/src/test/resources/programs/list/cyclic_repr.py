a = [1]
t = (a,)
d = {"t": t}
a += [a, t, d]
d["d"] = d
print(a, t, d, d.values(), sep="\n")
