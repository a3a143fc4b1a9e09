"""Values to packed bytes and back. Native sizes are those of a 64-bit little-endian Linux, on every platform."""

from _struct import Field as _Field
from _struct import bytes_of as _bytes_of

__all__ = ["Struct", "calcsize", "error", "iter_unpack", "pack", "pack_into", "unpack", "unpack_from"]

_STANDARD_SIZES = {
    code: size for codes, size in (("xcbB?sp", 1), ("hHe", 2), ("iIlLf", 4), ("qQd", 8)) for code in codes
}
_NATIVE_SIZES = _STANDARD_SIZES | dict.fromkeys("lLnNP", 8)
_MOST_CACHED = 100
_cache = {}


class error(Exception):
    pass


def _text_of(code, data):
    return data[1 : 1 + data[0]] if code == "p" and data else data


def _padded(code, size, value):
    if code == "c" and (not isinstance(value, bytes) or len(value) != 1):
        raise error("char format requires a bytes object of length 1")
    if not isinstance(value, (bytes, bytearray)):
        raise error(f"argument for '{code}' must be a bytes object")
    prefix = bytes([max(min(len(value), size - 1, 255), 0)]) if code == "p" else b""
    return (prefix + value)[:size].ljust(size, b"\0")


def _checked(code, value):
    if code == "?" or type(value) is int or hasattr(value, "__index__"):
        return value
    if code in "efd" and hasattr(value, "__float__"):
        return value
    raise error(f"required argument is not {'a float' if code in 'efd' else 'an integer'}")


def _misfit(code, size):
    if code in "ef":
        return OverflowError(f"float too large to pack with {code} format")
    span = 1 << (8 * size)
    lowest = -span // 2 if code.islower() else 0
    return error(f"'{code}' format requires {lowest} <= number <= {lowest + span - 1}")


class Struct:
    """A format, read once."""

    def __init__(self, format):
        if not isinstance(format, (str, bytes)):
            raise TypeError(f"Struct() argument 1 must be a str or bytes object, not {type(format).__name__}")
        self.format = format if isinstance(format, str) else format.decode("latin-1")
        prefixed = self.format.startswith(("@", "=", "<", ">", "!"))
        self._native = not prefixed or self.format[0] == "@"
        self._big_endian = self.format.startswith((">", "!"))
        self._runs = []
        self.size = self._count = 0
        digits = ""
        for code in self.format[prefixed:]:
            if "0" <= code <= "9":
                digits += code
            elif digits or not code.isspace():
                self._add(code, int(digits or 1))
                digits = ""
        if digits:
            raise error("repeat count given without format specifier")

    def _add(self, code, count):
        size = (_NATIVE_SIZES if self._native else _STANDARD_SIZES).get(code)
        if size is None:
            raise error("embedded null character" if code == "\0" else "bad char in struct format")
        if self._native:
            self.size += -self.size % size
        if code in "spx":
            size, count = count, 1
        if code != "x":
            field = None if code in "spc" else _Field(code, size, self._big_endian)
            self._runs.append((code, field, self.size, size, count))
            self._count += count
        self.size += size * count
        if self.size >= 2**63:
            raise error("total struct size too long")

    def _read(self, data, offset):
        values = []
        for code, field, start, size, count in self._runs:
            for n in range(count):
                at = offset + start + n * size
                values.append(field.read(data, at) if field else _text_of(code, bytes(data[at : at + size])))
        return tuple(values)

    def _write(self, caller, values):
        if len(values) != self._count:
            raise error(f"{caller} expected {self._count} items for packing (got {len(values)})")
        packed = bytearray(self.size)
        remaining = iter(values)
        for code, field, start, size, count in self._runs:
            for n in range(count):
                at, value = start + n * size, next(remaining)
                if field is None:
                    packed[at : at + size] = _padded(code, size, value)
                elif not field.write(packed, at, _checked(code, value)) and not (code == "f" and self._native):
                    raise _misfit(code, size)
        return packed

    def _place(self, offset, length, verb):
        """The offset from the start, once it is known that a whole record fits there."""
        if -self.size < offset < 0:
            lack = "no space" if verb == "pack" else "not enough data"
            raise error(f"{lack} to {verb} {self.size} bytes at offset {offset}")
        if offset < -length:
            raise error(f"offset {offset} out of range for {length}-byte buffer")
        if offset + self.size > length:
            raise error(
                f"{'pack_into' if verb == 'pack' else 'unpack_from'} requires a buffer of at least "
                f"{offset + self.size} bytes for {verb}ing {self.size} bytes at offset {offset} "
                f"(actual buffer size is {length})"
            )
        return offset + length if offset < 0 else offset

    def pack(self, *values):
        return bytes(self._write("pack", values))

    def pack_into(self, buffer, offset, /, *values):
        if not hasattr(buffer, "__buffer__") or memoryview(buffer).readonly:
            raise TypeError(f"argument must be read-write bytes-like object, not {type(buffer).__name__}")
        packed, target = self._write("pack_into", values), memoryview(buffer).cast("B")
        at = self._place(offset, len(target), "pack")
        target[at : at + self.size] = packed

    def unpack(self, buffer, /):
        data = _bytes_of(buffer)
        if len(data) != self.size:
            raise error(f"unpack requires a buffer of {self.size} bytes")
        return self._read(data, 0)

    def unpack_from(self, buffer, offset=0):
        data = _bytes_of(buffer)
        return self._read(data, self._place(offset, len(data), "unpack"))

    def iter_unpack(self, buffer, /):
        data = _bytes_of(buffer)
        if self.size == 0:
            raise error("cannot iteratively unpack with a struct of length 0")
        if len(data) % self.size:
            raise error(f"iterative unpacking requires a buffer of a multiple of {self.size} bytes")
        return (self._read(data, offset) for offset in range(0, len(data), self.size))


def _compiled(format):
    if format not in _cache:
        if len(_cache) >= _MOST_CACHED:
            _cache.clear()
        _cache[format] = Struct(format)
    return _cache[format]


def calcsize(format, /):
    return _compiled(format).size


def pack(format, /, *values):
    return _compiled(format).pack(*values)


def pack_into(format, buffer, offset, /, *values):
    _compiled(format).pack_into(buffer, offset, *values)


def unpack(format, buffer, /):
    return _compiled(format).unpack(buffer)


def unpack_from(format, /, buffer, offset=0):
    return _compiled(format).unpack_from(buffer, offset)


def iter_unpack(format, buffer, /):
    return _compiled(format).iter_unpack(buffer)
