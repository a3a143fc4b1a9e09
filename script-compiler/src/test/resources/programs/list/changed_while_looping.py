a = [1, 2, 3, 4]
for item in a:
    if item % 2:
        a.remove(item)
    elif len(a) < 5:
        a.append(item * 10)
print(a)
walker = iter(a)
print(list(walker))
a.append(0)
print(list(walker))
backward = reversed(a)
a.clear()
print(list(backward))
