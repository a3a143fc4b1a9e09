"""Python values to JSON text."""

_ESCAPES = {code: f"\\u{code:04x}" for code in range(32)} | str.maketrans(
    {'"': '\\"', "\\": "\\\\", "\b": "\\b", "\f": "\\f", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
)
_NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


def encode_basestring(text):
    return '"' + str.translate(text, _ESCAPES) + '"'


def _in_ascii(char):
    code = ord(char)
    if code < 0x10000:
        return char if code < 127 else f"\\u{code:04x}"
    return f"\\u{0xD7C0 + (code >> 10):04x}\\u{0xDC00 + (code & 0x3FF):04x}"


def encode_basestring_ascii(text):
    quoted = encode_basestring(text)
    return quoted if quoted.isascii() and "\x7f" not in quoted else "".join(map(_in_ascii, quoted))


class JSONEncoder:
    item_separator = ", "
    key_separator = ": "

    def __init__(
        self,
        *,
        skipkeys=False,
        ensure_ascii=True,
        check_circular=True,
        allow_nan=True,
        sort_keys=False,
        indent=None,
        separators=None,
        default=None,
    ):
        self.skipkeys, self.ensure_ascii, self.check_circular = skipkeys, ensure_ascii, check_circular
        self.allow_nan, self.sort_keys, self.indent = allow_nan, sort_keys, indent
        if separators is not None:
            self.item_separator, self.key_separator = separators
        elif indent is not None:
            self.item_separator = ","
        if default is not None:
            self.default = default

    def default(self, o):
        """Override this to turn other objects into values that JSON has."""
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o):
        return "".join(self.iterencode(o))

    def iterencode(self, o, _one_shot=False):
        writer = _Writer(self)
        writer.value(o, "" if self.indent is None else "\n")
        return iter(writer.chunks)


class _Writer:
    def __init__(self, encoder):
        self.encoder = encoder
        self.quote = encode_basestring_ascii if encoder.ensure_ascii else encode_basestring
        self.step = encoder.indent if isinstance(encoder.indent, str) else " " * (encoder.indent or 0)
        self.chunks = []
        self.unfinished = set()

    def scalar(self, value):
        """The text of a number, a truth value or None. None for anything else."""
        if isinstance(value, int):
            return "true" if value is True else "false" if value is False else int.__repr__(value)
        if isinstance(value, float):
            text = float.__repr__(value)
            if text in _NOT_FINITE and not self.encoder.allow_nan:
                raise ValueError(f"Out of range float values are not JSON compliant: {text}")
            return _NOT_FINITE.get(text, text)
        return "null" if value is None else None

    def value(self, value, margin):
        text = self.quote(value) if isinstance(value, str) else self.scalar(value)
        if text:
            self.chunks.append(text)
            return
        if self.encoder.check_circular and id(value) in self.unfinished:
            raise ValueError("Circular reference detected")
        self.unfinished.add(id(value))
        if isinstance(value, (list, tuple, dict)):
            opener, closer = "{}" if isinstance(value, dict) else "[]"
            inner = margin + self.step
            lead, separator = inner, self.encoder.item_separator + inner
            self.chunks.append(opener)
            for item in self.labelled(value) if opener == "{" else value:
                if opener == "{":
                    lead += item[0]
                self.chunks.append(lead)
                self.value(item[1] if opener == "{" else item, inner)
                lead = separator
            self.chunks.append(margin + closer if value else closer)
        else:
            self.value(self.encoder.default(value), margin)
        self.unfinished.discard(id(value))

    def labelled(self, mapping):
        for key, item in sorted(mapping.items()) if self.encoder.sort_keys else mapping.items():
            name = key if isinstance(key, str) else self.scalar(key)
            if name is not None:
                yield self.quote(name) + self.encoder.key_separator, item
            elif not self.encoder.skipkeys:
                raise TypeError(f"keys must be str, int, float, bool or None, not {type(key).__name__}")
