def counter():
    count = 0
    def step(by=1):
        nonlocal count
        count += by
        return count
    return step, lambda: count
step, peek = counter()
other, _ = counter()
print(step(), step(5), other(), peek())
def outer(a):
    def middle():
        def inner(): return a, b
        return inner
    b = a * 2
    a += 1
    return middle()
print(outer(1)(), [cell.cell_contents for cell in outer(2).__closure__], outer.__closure__)
