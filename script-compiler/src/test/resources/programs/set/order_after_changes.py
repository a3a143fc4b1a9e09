s = set()
for n in range(60):
    s.add(n * 37 % 101)
    if n % 3 == 0:
        s.discard(n * 11 % 101)
print(s, s.copy(), [s.pop() for _ in range(5)], s)
