def first(a, b=1, c=2):
    return a, b, c


def second(c, b=3, a=4):
    return a, b, c


def third(b, a, /, c=5):
    return a, b, c


def fourth(a, c, b):
    return a, b, c


def descend(depth, total=0):
    return descend(total=total + depth, depth=depth - 1) if depth else total


for turn in range(3):
    for function in (first, first, second, third, fourth, fourth):
        try:
            print(function(turn, c=turn + 10))
        except TypeError as error:
            print(error)
    first.__defaults__ = (7,) * (2 - turn)
    fourth.__defaults__ = (8,)
print(descend(depth=50))
