class Box:
    pass
box = Box()
for value in (1, 1.0, "a", 2**53, -0.0, None, True, 2**40):
    box.item = value
    box.other = box.item
    print(box.item, box.other)
