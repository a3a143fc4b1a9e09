things = []
for count in range(20):
    thing = type("Thing", (), {"twice": lambda self: self.x * 2})()
    for n in range(count):
        setattr(thing, f"pad{n}", n)
    thing.x = [count, count / 2, str(count)][count % 3]
    things.append(thing)
print([thing.twice() for thing in things * 2])
