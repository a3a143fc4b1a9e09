import copy


class Plain:
    def __getstate__(self):
        return {**super().__getstate__(), "copied": True}


class Slotted:
    __slots__ = ("x", "__y")


class Other:
    __slots__ = ("z",)


plain, slotted = Plain(), Slotted()
plain.x = slotted.x = 1
print(vars(copy.copy(plain)), slotted.__getstate__(), object().__getstate__(), list(Plain.__dict__)[:5], plain.__weakref__)
make, arguments, *rest = slotted.__reduce_ex__(4)
print(type(make(*arguments)).__name__, rest)

for attempt in (
    lambda: type("a\0", (), {}),
    lambda: type("A", [], {}),
    lambda: type("A", (), {"__qualname__": 1}),
    lambda: type("A", (tuple,), {"__slots__": "x"}),
    lambda: type("A", (Plain,), {"__slots__": "__dict__"}),
    lambda: type("A", (list[int],), {}),
    lambda: type("A", (type(iter("")),), {}),
    lambda: setattr(slotted, "__class__", Other),
    lambda: setattr(Plain, "__name__", 1),
    lambda: isinstance(1, list[int]),
):
    try:
        attempt()
    except (TypeError, ValueError) as error:
        print(type(error).__name__, error)
