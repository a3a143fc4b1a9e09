import pite


class Hawk(pite.Sprite2D):
    speed: float = pite.export(320.0, min=0)

    def _physics_process(self, delta: float) -> None:
        way = pite.Vec2(pite.held.right - pite.held.left, pite.held.down - pite.held.up)
        if pite.held.mouse_left:
            way = pite.screen_to_world(pite.mouse()) - self.position
        if way.length() >= (10 if pite.held.mouse_left else 1):
            self.position += way.normalized() * self.speed * delta
            self.position = (pite.clamp(self.position.x, -620.0, 620.0), pite.clamp(self.position.y, -340.0, 340.0))
            self.rotation = way.angle()
