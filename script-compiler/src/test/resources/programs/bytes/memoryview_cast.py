import array

from probe import show

numbers = array.array("h", [1, -2, 300])
view = memoryview(numbers)
view[1] = 7
print(numbers, view.format, view.itemsize, view.nbytes, view.shape, view.cast("B").tolist())
show(lambda: memoryview(b"\0\0\x80\x3f").cast("f")[0])
show(lambda: view.cast("i"))
show(lambda: memoryview(b"abc").cast("h"))
show(lambda: view[::2].cast("B"))
