from probe import show

data = bytearray(b"abcdefgh")
view = memoryview(data)
view[0] = 65
view[2:6][::2] = b"XY"
print(data, len(view), view[-1], bytes(view[::-3]), view[1:3].tolist(), view[:2].hex(), view == data, view.obj is data)
show(lambda: view.__setitem__(0, 256))
show(lambda: view.__setitem__(0, "a"))
show(lambda: view.__setitem__(slice(0, 2), b"a"))
show(lambda: view[8])
show(lambda: memoryview(b"a").__setitem__(0, 1))
show(lambda: memoryview("a"))
show(lambda: hash(view))
show(lambda: b"<" + view[:2])
with view as held:
    print(held.readonly, held.toreadonly().readonly)
show(lambda: view[0])
