def count(start):
    for n in range(start, start + 3):
        yield n
a, b = count(0), count(10)
print([(x, next(b), list(count(x))) for x in a])
def nested(depth):
    for item in nested(depth - 1) if depth else "ab":
        yield item + str(depth)
print(list(nested(3)))
