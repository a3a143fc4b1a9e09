from probe import show

for cut in (slice(1, 3), slice(4, 1), slice(None, None, 2), slice(None, None, -3), slice(9, None)):
    for value in (b"", b"XY", [1, 2, 3], 5):
        data = bytearray(b"abcdef")
        show(lambda: (data.__setitem__(cut, value), data))
    del data[cut]
    print(data)
data[1:2] = data
print(data)
