"""Short-lived objects: a vector class with operators, and binary trees."""


class Vector:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor)


class Tree:
    def __init__(self, depth):
        self.left = Tree(depth - 1) if depth else None
        self.right = Tree(depth - 1) if depth else None

    def count(self):
        return 1 if self.left is None else 1 + self.left.count() + self.right.count()


def main():
    position = Vector(0.0, 0.0)
    velocity = Vector(1.0, 2.0)
    for _ in range(100_000):
        position = position + velocity * 0.5
    print(int(position.y), sum(Tree(10).count() for _ in range(60)))


main()
