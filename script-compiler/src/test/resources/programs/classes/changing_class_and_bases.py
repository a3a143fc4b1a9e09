from probe import show

class Egg:
    def sound(self):
        return "..."
class Hen:
    def sound(self):
        return "cluck"
class Pet(Egg):
    pass
bird, pet = Egg(), Pet()
bird.age = 1
for _ in range(2):
    print(bird.sound(), bird.age, pet.sound(), isinstance(pet, Hen))
    bird.__class__ = Hen
    Pet.__bases__ = (Hen,)
show(lambda: setattr(bird, "__class__", int), lambda: setattr(bird, "__class__", 1))
