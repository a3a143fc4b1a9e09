import array

from probe import show

samples = array.array("H", b"\1\0\2\0")
samples.frombytes(b"\xff\xff")
samples.byteswap()
show(lambda: (samples, samples.tobytes(), bytes(samples), bytearray(samples), samples.itemsize))
show(lambda: samples.frombytes(b"a"))
show(lambda: array.array("u", "hé😀")[1:])
