# Calls each method of the built-in types wrongly. A slip in the VM would be a SystemError, or a trap on WebAssembly.
from collections import deque
odd = [None, 0, -1, 2**70, float("nan"), "", b"a", (), slice(None, None, 0)]
makers = [lambda: 5, lambda: 2.5, lambda: "a😀", lambda: b"ab", lambda: bytearray(2), lambda: [3, 1], lambda: (1,), lambda: {1: 2},
          lambda: {1}, lambda: range(3), lambda: slice(1), lambda: deque([1]), lambda: memoryview(b"ab")]
calls = [()] + [(a,) for a in odd] + [(odd[i], odd[i * 4 % 9]) for i in range(9)] + [(0, 0, 0)]
slips = set()
for make in makers:
    for name in dir(make()):
        if "pow" in name or "round" in name or name in ("__class__", "__init_subclass__"): continue
        for arguments in calls:
            try: getattr(make(), name)(*arguments)
            except SystemError: slips.add((type(make()).__name__, name))
            except Exception: pass
print(sorted(slips))
