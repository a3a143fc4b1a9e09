"""Objects moved frame by frame: fields, methods, inheritance and a property."""


class Body:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.dx = 1.5
        self.dy = -2.25

    @property
    def is_outside(self):
        return self.x < 0 or self.x > 640

    def move(self, delta):
        self.x += self.dx * delta
        self.y += self.dy * delta
        if self.is_outside:
            self.dx = -self.dx


class Ball(Body):
    def move(self, delta):
        self.dy += 0.5 * delta
        super().move(delta)


def main():
    bodies = [(Ball if i % 4 == 0 else Body)(i % 640, i % 480) for i in range(2000)]
    for _ in range(200):
        for body in bodies:
            body.move(0.25)
    print(int(sum(body.x + body.y for body in bodies)))


main()
