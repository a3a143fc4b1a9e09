from __future__ import annotations
def f(a: Missing, b: list[ int ]|None = 1, *c: "quoted", d: x.y[1:2, ...] = 0) -> (1+2)*3: pass
print(f.__annotations__)
class C:
    a: dict[str, tuple[int, ...]]
    b: Callable[[int], None]
    c: lambda x, *y: -x ** 2 if not y else {1: 2}
    d: f"{a!r:>{b}}"
    e: [i for i in (1,) if i < 2 <= 3]
for name, text in C.__annotations__.items(): print(name, text)
