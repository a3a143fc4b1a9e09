class Box: pass
box, slots = Box(), [0]
for box.value in range(2): print(box.value)
for slots[0] in "ab": print(slots)
for i, (a, [b, *c]) in enumerate([(1, [2, 3, 4])]): print(i, a, b, c)
def f():
    for i in range(3):
        i += 10
    items = [1, 2]
    for items in items: print(items)
    grow = [1]
    for x in grow:
        if x < 3: grow.append(x + 1)
    return i, grow
print(f())
