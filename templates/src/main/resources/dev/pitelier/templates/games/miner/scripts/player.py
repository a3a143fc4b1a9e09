import pite
from cave import Cave
from kit import Kit

GRAVITY = 900.0
MAX_FALL = 420.0
ACCELERATION = 1100.0
CLIMB_SPEED = 80.0
FULL_HEALTH = 3
SAFE_SECONDS = 1.5

# A jump still counts this long after leaving a ledge.
GRACE_SECONDS = 0.1


class Player(pite.CharacterBody2D):
    run_speed: float = pite.export(105.0, min=0)
    jump_speed: float = pite.export(265.0, min=0)

    fainted = pite.signal()

    cave: Cave = pite.node("../Cave")
    picture: pite.AnimatedSprite2D = pite.child("Picture")
    camera: pite.Camera2D = pite.child("Camera")

    def _ready(self) -> None:
        self.kit = Kit.load()
        self.camp = self.position.copy()
        self.health = FULL_HEALTH
        self.facing = 1
        self.safe_for = 0.0
        self.floor_grace = 0.0
        if self.kit.place:
            self.go_to(self.kit.place)

    @property
    def cell(self) -> tuple[int, int]:
        return self.cave.world_to_map(self.position)

    def _physics_process(self, delta: float) -> None:
        direction = pite.action.axis("left", "right")
        self.velocity.x = pite.move_toward(self.velocity.x, direction * self.run_speed, ACCELERATION * delta)
        underfoot = self.cave.name_at(*self.cave.world_to_map(self.position + (0, 8.5)))
        on_ladder = "ladder" in (underfoot, self.cave.name_at(*self.cell)) and self.velocity.y >= -CLIMB_SPEED
        if on_ladder:
            self.climb(direction, delta)
        else:
            self.velocity.y = min(MAX_FALL, self.velocity.y + GRAVITY * delta)

        self.floor_grace = GRACE_SECONDS if self.is_on_floor or on_ladder else self.floor_grace - delta
        if self.floor_grace > 0 and pite.action.pressed("jump"):
            self.floor_grace = 0.0
            self.velocity.y = -self.jump_speed
            pite.play("res://assets/jump.wav", 0.35)

        # Where the world has not loaded yet, this waits for it.
        self.move_and_slide()
        if self.cave.is_solid(*self.cell):
            self.position.y -= self.cave.tile_size.y  # The camp may have been built over.
        if underfoot == "magma":
            self.hurt()
        self.safe_for = max(0.0, self.safe_for - delta)
        self.animate(direction, self.is_on_floor or on_ladder)

    def climb(self, direction: float, delta: float) -> None:
        self.velocity.y = pite.action.axis("up", "down") * CLIMB_SPEED
        if self.velocity.y != 0 and direction == 0:
            self.line_up(delta)

    def line_up(self, delta: float) -> None:
        """Eases to the middle of the cell, so as to fit down a shaft."""
        middle = self.cave.map_to_world(*self.cell).x
        self.position.x = pite.move_toward(self.position.x, middle, 60 * delta)

    def animate(self, direction: float, supported: bool) -> None:
        if direction != 0:
            self.facing = 1 if direction > 0 else -1
        self.picture.flip_h = self.facing < 0
        self.picture.visible = int(self.safe_for * 12) % 2 == 0
        if supported:
            self.picture.switch_to("run" if self.velocity.length() > 1 else "idle")
        else:
            self.picture.switch_to("jump" if self.velocity.y < 0 else "fall")

    def hurt(self) -> None:
        if self.safe_for > 0:
            return
        self.safe_for = SAFE_SECONDS
        self.health -= 1
        self.velocity.y = -self.jump_speed * 0.7
        self.camera.shake(4)
        pite.play("res://assets/hurt.wav")
        if self.health == 0:
            self.go_to_camp()
            self.fainted.emit()

    def go_to_camp(self) -> None:
        self.health = FULL_HEALTH
        self.go_to(self.camp)

    def go_to(self, place: pite.VecLike) -> None:
        self.position = place
        self.velocity = (0, 0)
        self.reset_interpolation()
        self.camera.reset_smoothing()
