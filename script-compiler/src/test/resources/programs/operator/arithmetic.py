import operator

from probe import show

for name in "add sub mul truediv floordiv mod pow lshift rshift and_ or_ xor lt le eq ne ge gt is_ is_not iadd ipow matmul".split():
    show(lambda: getattr(operator, name)(7, 2))
show(lambda: [getattr(operator, name)(-3) for name in "neg pos abs invert not_ truth index".split()])
show(lambda: operator.index(1.0))
