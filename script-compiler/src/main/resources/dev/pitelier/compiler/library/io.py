"""Streams that live in memory. There are no files here."""

SEEK_SET, SEEK_CUR, SEEK_END = range(3)


class UnsupportedOperation(OSError, ValueError):
    pass


def _count(size, default=-1):
    if size is not None and not hasattr(size, "__index__"):
        raise TypeError(f"argument should be integer or None, not '{type(size).__name__}'")
    return default if size is None else size.__index__()


class IOBase:
    closed = False

    def _check_open(self):
        if self.closed:
            raise ValueError("I/O operation on closed file")

    def close(self):
        self.closed = True

    def flush(self):
        self._check_open()

    def isatty(self):
        self._check_open()
        return False

    def fileno(self):
        raise UnsupportedOperation("fileno")

    def __enter__(self):
        self._check_open()
        return self

    def __exit__(self, *exception):
        self.close()

    def __iter__(self):
        self._check_open()
        return self

    def __next__(self):
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def readlines(self, hint=-1, /):
        lines, size, hint = [], 0, _count(hint)
        for line in self:
            lines.append(line)
            size += len(line)
            if 0 < hint <= size - isinstance(line, str):
                break
        return lines

    def writelines(self, lines, /):
        self._check_open()
        for line in lines:
            self.write(line)


class TextIOBase(IOBase):
    encoding = errors = newlines = None


class BufferedIOBase(IOBase):
    pass


class _InMemory(IOBase):
    """Holds its contents in pieces, so that writing at the end takes constant time."""

    def _start(self, contents):
        self._pieces, self._size, self._at = [contents], len(contents), 0

    def getvalue(self):
        self._check_open()
        if len(self._pieces) > 1:
            self._pieces = [self._pieces[0][:0].join(self._pieces)]
        return self._pieces[0]

    def _put(self, data, filler):
        self._check_open()
        if not data:
            return
        if self._at < self._size:
            old = _InMemory.getvalue(self)
            self._pieces = [old[: self._at], data, old[self._at + len(data) :]]
        else:
            self._pieces.append(filler * (self._at - self._size) + data)
        self._at += len(data)
        self._size = max(self._size, self._at)

    def read(self, size=-1, /):
        size = _count(size)
        data = _InMemory.getvalue(self)[self._at : None if size < 0 else self._at + size]
        self._at += len(data)
        return data

    def readline(self, size=-1, /):
        length = max(self._line_end(_InMemory.getvalue(self)) - self._at, 0)
        return _InMemory.read(self, length if _count(size) < 0 else min(_count(size), length))

    def tell(self):
        self._check_open()
        return self._at

    def seek(self, pos, whence=SEEK_SET, /):
        self._check_open()
        if whence not in (SEEK_SET, SEEK_CUR, SEEK_END):
            raise ValueError(f"Invalid whence ({whence}, should be 0, 1 or 2)")
        if pos < 0 and whence == SEEK_SET:
            raise ValueError(f"Negative seek position {pos}")
        self._at = max((0, self._at, self._size)[whence] + range(pos).stop, 0)
        return self._at

    def truncate(self, size=None, /):
        size = _count(size, self._at)
        if size < 0:
            raise ValueError(f"Negative size value {size}")
        self._pieces = [_InMemory.getvalue(self)[:size]]
        self._size = len(self._pieces[0])
        return size

    def readable(self):
        self._check_open()
        return True

    writable = seekable = readable


class StringIO(_InMemory, TextIOBase):
    line_buffering = False

    def __init__(self, initial_value="", newline="\n"):
        if initial_value is not None and not isinstance(initial_value, str):
            raise TypeError(f"initial_value must be str or None, not {type(initial_value).__name__}")
        if newline not in (None, "", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline!r}")
        self._newline = newline
        self._start(self._translated(initial_value or ""))

    def _translated(self, text):
        if self._newline is None:
            return text.replace("\r\n", "\n").replace("\r", "\n")
        return text if self._newline in ("", "\n") else text.replace("\n", self._newline)

    def _line_end(self, text):
        ending = "\n" if self._newline is None else self._newline
        if ending:
            found = text.find(ending, self._at)
            return len(text) if found < 0 else found + len(ending)
        end = text.find("\n", self._at) + 1 or len(text)
        lone = text.find("\r", self._at, end) + 1
        return lone if lone and not text.startswith("\n", lone) else end

    def write(self, s, /):
        if not isinstance(s, str):
            raise TypeError(f"string argument expected, got '{type(s).__name__}'")
        self._put(self._translated(s), "\0")
        return len(s)

    def seek(self, pos, whence=SEEK_SET, /):
        if pos and whence in (SEEK_CUR, SEEK_END):
            raise OSError("Can't do nonzero cur-relative seeks")
        return super().seek(pos, whence)


class BytesIO(_InMemory, BufferedIOBase):
    def __init__(self, initial_bytes=b""):
        self._start(b"" if initial_bytes is None else self._copied(initial_bytes))

    def _copied(self, data):
        if not hasattr(data, "__buffer__"):
            raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")
        return bytes(data)

    def _line_end(self, data):
        return data.find(b"\n", self._at) + 1 or len(data)

    def write(self, b, /):
        data = self._copied(b)
        self._put(data, b"\0")
        return len(data)

    def readinto(self, buffer, /):
        target = memoryview(buffer).cast("B")
        data = self.read(len(target))
        target[: len(data)] = data
        return len(data)

    read1 = _InMemory.read
