import array

from probe import show

show(lambda: array.array("B", [256]))
show(lambda: array.array("b", [-129]))
show(lambda: array.array("i", [1.5]))
show(lambda: array.array("x"))
show(lambda: array.array("i", "a"))
show(lambda: array.array("f", [0.1, 1e40]))
show(lambda: array.array("i")[0])
show(lambda: array.array("i").pop())
show(lambda: array.array("i") + array.array("h"))
show(lambda: array.array("i", [1]) == array.array("d", [1]))
