"""Compact sequences of one kind of number."""

from collections.abc import MutableSequence as _MutableSequence

from _struct import Field as _Field
from _struct import bytes_of as _bytes_of

typecodes = "bBuhHiIlLqQfd"

_SIZES = dict(zip(typecodes, (1, 1, 4, 2, 2, 4, 4, 8, 8, 8, 8, 4, 8), strict=True))
_C_NAMES = {
    "b": "signed char",
    "B": "unsigned byte integer",
    "h": "signed short integer",
    "H": "unsigned short",
    "i": "signed integer",
    "I": "unsigned int",
}


class _Characters:
    """Stands in for the Field of an array of characters."""

    def __init__(self):
        self._codes = _Field("I", 4, False)

    def item(self, data, index):
        return chr(self._codes.item(data, index))

    def set_item(self, data, index, value):
        if not isinstance(value, str) or len(value) != 1:
            raise TypeError("array item must be unicode character")
        return self._codes.set_item(data, index, ord(value))


def _overflow(code, value):
    side = "less than minimum" if value.__index__() < 0 else "greater than maximum"
    return OverflowError(f"{_C_NAMES.get(code, 'integer')} is {side}")


def _comparison(compare):
    def decide(self, other):
        if not isinstance(other, array):
            return NotImplemented
        for mine, theirs in zip(self, other, strict=False):
            if mine != theirs:
                return compare(mine, theirs)
        return compare(len(self), len(other))

    return decide


class array:
    __slots__ = ("_code", "_data", "_field", "_size")

    def __new__(cls, typecode, initializer=(), /, **for_subclasses):
        if for_subclasses and cls is array:
            raise TypeError("array.array() takes no keyword arguments")
        if not isinstance(typecode, str) or len(typecode) != 1:
            raise TypeError(f"array() argument 1 must be a unicode character, not {type(typecode).__name__}")
        if isinstance(initializer, str) and typecode != "u":
            raise TypeError(f"cannot use a str to initialize an array with typecode '{typecode}'")
        if typecode not in typecodes:
            raise ValueError("bad typecode (must be b, B, u, h, H, i, I, l, L, q, Q, f or d)")
        self = object.__new__(cls)
        self._code, self._size, self._data = typecode, _SIZES[typecode], bytearray()
        self._field = _Characters() if typecode == "u" else _Field(typecode, self._size, False)
        if isinstance(initializer, (bytes, bytearray)):
            array.frombytes(self, initializer)
        else:
            self._data += self._pack(list(initializer))
        return self

    @property
    def typecode(self):
        return self._code

    @property
    def itemsize(self):
        return self._size

    def _pack(self, values):
        data = bytearray(len(values) * self._size)
        for index, value in enumerate(values):
            if not self._field.set_item(data, index, value):
                raise _overflow(self._code, value)
        return data

    def _data_of(self, other, complaint):
        if not isinstance(other, array):
            raise TypeError(complaint.format(f'(not "{type(other).__name__}")'))
        if other._code != self._code:
            raise TypeError("bad argument type for built-in operation")
        return other._data

    def _span(self, places):
        """The bytes that a range of items with a step of one takes."""
        return slice(places.start * self._size, max(places.start, places.stop) * self._size)

    def __buffer__(self, flags):
        return memoryview(self._data).cast(self._code.replace("u", "I"))

    def __len__(self):
        return len(self._data) // self._size

    def __iter__(self):
        index = 0
        while index * self._size < len(self._data):
            yield self._field.item(self._data, index)
            index += 1

    def __getitem__(self, index):
        if type(index) is not slice:
            return self._field.item(self._data, index)
        places = range(len(self))[index]
        return array(self._code, self._data[self._span(places)] if places.step == 1 else self.tolist()[index])

    def __setitem__(self, index, value):
        if type(index) is not slice:
            if not self._field.set_item(self._data, index, value):
                raise _overflow(self._code, value)
            return
        data = self._data_of(value, "can only assign array {} to array slice")
        places = range(len(self))[index]
        if places.step == 1:
            self._data[self._span(places)] = data
            return
        items = self.tolist()
        if not data:
            del items[index]
        elif len(value) == len(places):
            items[index] = value.tolist()
        else:
            raise ValueError(f"attempt to assign array of size {len(value)} to extended slice of size {len(places)}")
        self._data[:] = self._pack(items)

    def __delitem__(self, index):
        if type(index) is slice:
            array.__setitem__(self, index, array(self._code))
        else:
            self._take(index, "array assignment index out of range")

    def _take(self, index, complaint):
        try:
            item = self._field.item(self._data, index)
        except IndexError:
            raise IndexError(complaint) from None
        start = range(len(self))[index] * self._size
        del self._data[start : start + self._size]
        return item

    def __add__(self, other):
        return array(self._code, self._data + self._data_of(other, "can only append array {} to array"))

    def __iadd__(self, other):
        self._data += self._data_of(other, "can only extend array with array {}")
        return self

    def __mul__(self, count):
        return array(self._code, self._data * count)

    def __imul__(self, count):
        self._data *= count
        return self

    __rmul__ = __mul__
    __eq__ = _comparison(lambda left, right: left == right)
    __lt__ = _comparison(lambda left, right: left < right)
    __le__ = _comparison(lambda left, right: left <= right)
    __gt__ = _comparison(lambda left, right: left > right)
    __ge__ = _comparison(lambda left, right: left >= right)
    __class_getitem__ = classmethod(type(list[int]))

    def __copy__(self):
        return array(self._code, self._data)

    def __deepcopy__(self, memo):
        return array(self._code, self._data)

    def __repr__(self):
        contents = self.tounicode() if self._code == "u" else self.tolist()
        return f"{type(self).__name__}({self._code!r}{f', {contents!r}' if contents else ''})"

    def append(self, value, /):
        self._data += self._pack((value,))

    def extend(self, iterable, /):
        if not isinstance(iterable, array):
            for value in iterable:
                self._data += self._pack((value,))
        elif iterable._code == self._code:
            self._data += iterable._data
        else:
            raise TypeError("can only extend with array of same kind")

    def insert(self, index, value, /):
        start = range(len(self))[range(index).stop :].start * self._size
        self._data[start:start] = self._pack((value,))

    def pop(self, index=-1, /):
        return self._take(index, "pop index out of range" if self._data else "pop from empty array")

    def remove(self, value, /):
        if value not in self:
            raise ValueError("array.remove(x): x not in array")
        del self[self.index(value)]

    def index(self, value, /, *bounds):
        try:
            return self.tolist().index(value, *bounds)
        except ValueError:
            raise ValueError("array.index(x): x not in array") from None

    def count(self, value, /):
        return self.tolist().count(value)

    def reverse(self):
        self._data.reverse()
        self.byteswap()

    def byteswap(self):
        size = self._size
        lanes = [self._data[lane::size] for lane in range(size)]
        for lane in range(size):
            self._data[lane::size] = lanes.pop()

    def tolist(self):
        return list(array.__iter__(self))

    def fromlist(self, values, /):
        if not isinstance(values, list):
            raise TypeError("arg must be list")
        self._data += self._pack(values)

    def tobytes(self):
        return bytes(self._data)

    def frombytes(self, data, /):
        data = _bytes_of(data)
        if len(data) % self._size:
            raise ValueError("bytes length not a multiple of item size")
        self._data += data

    def tounicode(self):
        if self._code != "u":
            raise ValueError("tounicode() may only be called on unicode type arrays")
        return "".join(self.tolist())

    def fromunicode(self, text, /):
        if self._code != "u":
            raise ValueError("fromunicode() may only be called on unicode type arrays")
        self._data += self._pack(text)


ArrayType = _MutableSequence.register(array)
