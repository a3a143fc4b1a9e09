from probe import show

data = bytearray(b"abc")
data.append(100)
data.extend([101, 102])
data.insert(-100, 48)
data += b"!"
data[1] = 65
print(data, data.pop(), data.pop(0), data.remove(99), data.reverse(), data.copy())
data *= 2
del data[0]
print(data, data.clear())
show(lambda: data.pop())
show(lambda: data.append(256))
show(lambda: data.append("a"))
show(lambda: data.remove(1))
show(lambda: data.extend(1))
show(lambda: data.__setitem__(0, 1))
