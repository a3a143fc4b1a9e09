t = (1, [2])
try:
    t[1] += [3]
except TypeError as error:
    print(error, t)
try:
    del t[0]
except TypeError as error:
    print(error)
u = t
u += (4,)
print(t, u)
