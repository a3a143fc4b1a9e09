from copy import deepcopy
shared = []
twice = deepcopy([shared, shared])
loop = [1]
loop.append((loop,))
new = deepcopy(loop)
print(twice[0] is twice[1], twice[0] is shared, new, new[1][0] is new)
class Room:
    def __init__(self): self.exit, self.action = self, self.enter
    def enter(self): return self
room = deepcopy(Room())
print(room.exit is room, room.action() is room)
