"""The heavy part: every bird looks at every other bird of its flock. Each flock does that on a worker."""

import pite

SIGHT = 80.0
ELBOW_ROOM = 30.0
FEAR_RANGE = 170.0
SLOWEST = 110.0
FASTEST = 230.0


class Bird:
    def __init__(self, sprite: pite.Sprite2D, position: pite.Vec2, velocity: pite.Vec2) -> None:
        self.sprite = sprite
        self.position = position
        self.velocity = velocity


class Steering(pite.ParallelComponent):
    birds: tuple[Bird, ...] = ()
    hawk = pite.Vec2()

    def _physics_process(self, delta: float) -> None:
        pushes = [self.follow(bird) + self.flee(bird) + self.stay_in_view(bird) for bird in self.birds]
        for bird, push in zip(self.birds, pushes, strict=True):
            velocity = bird.velocity + push * delta
            bird.velocity = velocity.normalized() * pite.clamp(velocity.length(), SLOWEST, FASTEST)
            bird.position += bird.velocity * delta
            # These two are commands. The game carries them out once every flock has finished.
            bird.sprite.position = bird.position
            bird.sprite.rotation = bird.velocity.angle()

    def follow(self, bird: Bird) -> pite.Vec2:
        """Fly toward the neighbours, the way that they fly, but not too close."""
        toward, heading, away = pite.Vec2(), pite.Vec2(), pite.Vec2()
        neighbours = 0
        for other in self.birds:
            distance = bird.position.distance_to(other.position)
            if 0 < distance < SIGHT:
                gap = other.position - bird.position
                neighbours += 1
                toward += gap
                heading += other.velocity - bird.velocity
                if distance < ELBOW_ROOM:
                    away -= gap * (ELBOW_ROOM / distance - 1)
        return (toward * 2.5 + heading * 2) / max(1, neighbours) + away * 25

    def flee(self, bird: Bird) -> pite.Vec2:
        gap = bird.position - self.hawk
        return gap.normalized() * max(0.0, FEAR_RANGE - gap.length()) * 14

    def stay_in_view(self, bird: Bird) -> pite.Vec2:
        place = bird.position
        nearest = pite.Vec2(pite.clamp(place.x, -500.0, 500.0), pite.clamp(place.y, -240.0, 160.0))
        return (nearest - place) * 7
