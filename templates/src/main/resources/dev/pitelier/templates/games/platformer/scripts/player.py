import pite

GRAVITY = 900.0
ACCELERATION = 1100.0
WATER_LEVEL = 222.0
SPIKES_LAYER = 8

# A jump still counts this long after leaving a ledge, or this long before landing. It makes the game feel fair.
GRACE_SECONDS = 0.1
SAFE_SECONDS = 1.2


class Player(pite.CharacterBody2D):
    run_speed: float = pite.export(125.0, min=0)
    jump_speed: float = pite.export(330.0, min=0)

    fainted = pite.signal()

    picture: pite.AnimatedSprite2D = pite.child("Picture")
    dust: pite.Particles2D = pite.child("Dust")
    camera: pite.Camera2D = pite.child("Camera")

    def _ready(self) -> None:
        self.health = 3
        self.in_control = True
        self.floor_grace = 0.0
        self.jump_grace = 0.0
        self.safe_for = 0.0

    def _physics_process(self, delta: float) -> None:
        direction = pite.action.axis("left", "right") if self.in_control else 0.0
        self.velocity.x = pite.move_toward(self.velocity.x, direction * self.run_speed, ACCELERATION * delta)
        # Letting go of the key early makes a lower jump.
        cut_short = self.velocity.y < 0 and not pite.action.held("jump")
        self.velocity.y += GRAVITY * delta * (2 if cut_short else 1)
        self.try_jump(delta)

        was_falling = self.velocity.y > 150
        self.move_and_slide()
        if was_falling and self.is_on_floor:
            self.dust.restart()

        self.check_hazards(delta)
        self.animate(direction)

    def try_jump(self, delta: float) -> None:
        self.floor_grace = GRACE_SECONDS if self.is_on_floor else self.floor_grace - delta
        self.jump_grace = GRACE_SECONDS if pite.action.pressed("jump") else self.jump_grace - delta
        if self.in_control and self.floor_grace > 0 and self.jump_grace > 0:
            self.floor_grace = self.jump_grace = 0.0
            self.velocity.y = -self.jump_speed
            pite.play("res://assets/jump.wav", 0.5)

    def check_hazards(self, delta: float) -> None:
        self.safe_for = max(0.0, self.safe_for - delta)
        if self.position.y > WATER_LEVEL:
            self.faint()
        elif pite.query_point(self.position, SPIKES_LAYER):
            self.hurt()

    def animate(self, direction: float) -> None:
        self.picture.set_uniform("amount", self.safe_for / SAFE_SECONDS)
        if direction != 0:
            self.picture.flip_h = direction < 0
        if self.is_on_floor:
            self.picture.switch_to("run" if direction != 0 else "idle")
        else:
            self.picture.switch_to("jump" if self.velocity.y < 0 else "fall")

    def bounce(self) -> None:
        self.velocity.y = -self.jump_speed * 0.8

    def hurt(self) -> None:
        if self.safe_for > 0 or not self.in_control:
            return
        self.safe_for = SAFE_SECONDS
        self.bounce()
        if self.health == 1:
            self.faint()
        else:
            self.health -= 1
            self.cry_out()

    def faint(self) -> None:
        if self.in_control:
            self.in_control = False
            self.health = 0
            self.picture.flip_v = True
            self.cry_out()
            self.fainted.emit()

    def cry_out(self) -> None:
        self.camera.shake(4)
        pite.play("res://assets/hurt.wav")
