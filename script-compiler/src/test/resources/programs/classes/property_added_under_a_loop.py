class Point:
    pass
point = Point()
for step in range(4):
    point.x = step
    print(point.x)
    if step == 1:
        Point.x = property(lambda self: "got", lambda self, value: print("set", value))
