from probe import show

class Enemy:
    health = 10
a, b = Enemy(), Enemy()
for step in range(3):
    Enemy.health += 1
    if step == 1:
        a.health -= 5
    print(a.health, b.health, Enemy.health)
del a.health
show(lambda: a.health, lambda: delattr(a, "health"), lambda: a.speed, lambda: Enemy.speed)
