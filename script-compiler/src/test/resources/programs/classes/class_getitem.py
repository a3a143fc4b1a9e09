class Box:
    def __class_getitem__(cls, item):
        return cls.__name__, item
class Numbers(list[int]):
    pass
print(Box[int, 1], dict[str, list[int]], tuple[int, ...], list[int]("a"), Numbers.__bases__, Numbers.__orig_bases__, int | None, isinstance(1, str | int))
