from probe import show
for n in range(2, 8):
    for d in range(2, n):
        if n % d == 0: break
    else:
        print(n, "is prime")
        continue
    print(n, "has", d)
i = 0
while i < 3:
    i += 1
    if i == 2: continue
else: print("ended", i)
for _ in range(2):
    while False: pass
    else: break
    print("not reached")
for unset in []: pass
show(lambda: unset)
