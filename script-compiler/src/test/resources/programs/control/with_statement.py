class Guard:
    def __init__(self, name, swallow=False): self.name, self.swallow = name, swallow
    def __enter__(self):
        print("enter", self.name)
        return self.name, 1
    def __exit__(self, kind, error, tb):
        print("exit", self.name, kind, error, tb is None)
        return self.swallow
with Guard("a") as a, Guard("b") as (b, n): print(a, b, n)
with (Guard("c", True) as c, Guard("d"),): raise KeyError(1)
with (Guard("e")): pass
with Guard("f", True) as (x, y, z): print("not reached")
def leave():
    for i in range(2):
        with Guard(i):
            if i == 0: continue
            with Guard("inner"): return "result"
print(leave())
