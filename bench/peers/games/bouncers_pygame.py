"""The bouncing sprites in pygame. Prints the outcome after the warm-up, and then a frame's milliseconds."""

import json
import os
import time

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402

TIMED_FRAMES = 30


class Bouncer(pygame.sprite.Sprite):
    def __init__(self, image: pygame.Surface, x: float, y: float) -> None:
        super().__init__()
        self.image = image
        self.rect = image.get_rect(center=(x, y))
        self.x, self.y, self.x0, self.y0 = x, y, x, y
        self.dx, self.dy = y / 3, x / 6

    def update(self, delta: float) -> None:
        self.x += self.dx * delta
        self.y += self.dy * delta
        if abs(self.x - self.x0) > 50:
            self.dx = -self.dx
        if abs(self.y - self.y0) > 50:
            self.dy = -self.dy
        self.rect.center = (self.x, self.y)


def play(frames: int) -> None:
    for _ in range(frames):
        sprites.update(1 / 60)
        sprites.draw(screen)


with open("bouncers.json") as file:
    work = json.load(file)
# Blits are clipped away, since the other engines leave the pixels to a GPU.
screen = pygame.display.set_mode((1, 1))
images = [pygame.image.load(f"p{i}.png").convert_alpha() for i in range(work["pictures"])]
sprites = pygame.sprite.Group(Bouncer(images[i % len(images)], x, y) for i, (x, y) in enumerate(work["places"]))
play(work["warmUp"])
print(sum(abs(sprite.x - sprite.x0) for sprite in sprites))
start = time.process_time()
play(TIMED_FRAMES)
print((time.process_time() - start) * 1000 / TIMED_FRAMES)
