class Link:
    def __init__(self, n): self.next = Link(n - 1) if n else None
    def __repr__(self): return f"({self.next!r})"
    def __len__(self): return 1 + (len(self.next) if self.next is not None else 0)
def size(n): return 1 + sum(size(n - 1) for _ in range(n > 0))
print(len(repr(Link(90))), len(Link(120)), size(120))
