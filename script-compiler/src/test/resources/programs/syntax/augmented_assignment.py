x = 7
x += 1; x -= 2; x *= 3; x //= 4; x **= 3; x %= 50; x <<= 4; x >>= 1; x |= 3; x &= 126; x ^= 5; x /= 2
print(x)
a = b = [1]
a += (2,)
a *= 2
print(b)
t = ([],)
try: t[0] += [1]
except TypeError as e: print(e, t)
def f():
    n = 1
    n += (n := 10)
    s = [0, 1, 2]
    s[1:] += [3]
    m = 1,
    m += 2, 3
    return n, s, m
print(f())
