class Echo:
    pass
for name in "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and xor or".split():
    for hook in (name, "r" + name):
        setattr(Echo, f"__{hook}__", lambda self, other, hook=hook: hook)
for a, b in ((Echo(), 1), (1, Echo()), ([], Echo())):
    print(a + b, a - b, a * b, a @ b, a / b, a // b, a % b, divmod(a, b), a**b, a << b, a >> b, a & b, a ^ b, a | b)
