import pite

GRAVITY = 850.0  # pixels a second, gained every second
WATER_LEVEL = 215.0


class Player(pite.CharacterBody2D):
    """The fox. Select it in the scene to tune these two numbers, even while the game runs."""

    run_speed: float = pite.export(115.0, min=0)
    jump_speed: float = pite.export(350.0, min=0)

    picture: pite.AnimatedSprite2D = pite.child("Picture")

    def _ready(self) -> None:
        self.start = self.position.copy()

    def _physics_process(self, delta: float) -> None:
        direction = pite.action.axis("left", "right")
        self.velocity.x = direction * self.run_speed
        self.velocity.y += GRAVITY * delta
        if self.is_on_floor and pite.action.pressed("jump"):
            self.velocity.y = -self.jump_speed
            pite.play("res://assets/jump.wav", 0.5)
        self.move_and_slide()

        self.animate(direction)
        if self.position.y > WATER_LEVEL:
            self.hurt()

    def animate(self, direction: float) -> None:
        if direction != 0:
            self.picture.flip_h = direction < 0
        if self.is_on_floor:
            self.picture.switch_to("run" if direction != 0 else "idle")
        else:
            self.picture.switch_to("jump" if self.velocity.y < 0 else "fall")

    def hurt(self) -> None:
        """Back to the start, with the gems found so far."""
        pite.play("res://assets/hurt.wav")
        self.position = self.start
        self.velocity = (0, 0)
        self.reset_interpolation()
