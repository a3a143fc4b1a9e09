a, b = [], []
print(id(a) == id(a), id(a) == id(b), a is not b, type(id(None)), hash(object) == hash(object), len({object(), object()}))
print(type(None)() is None, ..., NotImplemented, type(...).__name__, None == None, repr(len), repr(list.append))
