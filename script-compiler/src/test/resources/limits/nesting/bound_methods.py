# ends in: RecursionError
import types
f = print
for _ in range(100_000): f = staticmethod(f)
for _ in range(10_000): f = types.MethodType(f, 1)
f()
