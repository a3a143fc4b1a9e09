print((n := 5) + n, [y := 1, y + 1])
data = iter([3, 2, 0, 9])
while item := next(data): print(item)
def f():
    total = 0
    sums = [total := total + i for i in range(4)]
    x = 1
    pair = (x, x := 2, x)
    any((last := i) > 1 for i in range(5))
    return sums, total, pair, last
print(f())
[top := i for i in range(3)]
print(top, f"{(w := 3)}", w, [0, 1][k := 1], k)
