from probe import show
def first[T, *Ts, **P](items: list[T], default: T = None, *, key=1) -> T: return items[0] if items else default
T, Ts, P = first.__type_params__
print(first([1]), first([]), first.__type_params__, first.__annotations__, first.__qualname__)
print([type(p).__name__ for p in (T, Ts, P)], T.__bound__, T.__constraints__, T.__infer_variance__)
def inside[U](): return U
print(inside() is inside.__type_params__[0], (lambda: 0).__type_params__)
show(lambda: U)
