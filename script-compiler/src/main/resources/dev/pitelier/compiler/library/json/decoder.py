"""JSON text to Python values."""

from _regex import skip as _skip

_BLANK = " \t\n\r"
_DIGITS = "0123456789"
_ENDS_PLAIN_TEXT = '"\\' + "".join(map(chr, range(32)))
_ESCAPES = {'"': '"', "\\": "\\", "/": "/", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
_WORDS = {"null": None, "true": True, "false": False}


class JSONDecodeError(ValueError):
    def __init__(self, msg, doc, pos):
        self.msg, self.doc, self.pos = msg, doc, pos
        self.lineno = 1 + doc.count("\n", 0, pos)
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


def _code_unit(text, at):
    """The number in the escape whose `u` is at an index."""
    if _skip(text, at + 1, "0123456789abcdefABCDEF") < at + 5 or len(text) <= at + 5:
        raise JSONDecodeError("Invalid \\uXXXX escape", text, at)
    return int(text[at + 1 : at + 5], 16)


def scanstring(text, start, strict=True):
    """The string whose contents begin at `start`, and the index after its closing quote."""
    parts, at = [], start
    while True:
        end = _skip(text, at, _ENDS_PLAIN_TEXT if strict else '"\\', True)
        parts.append(text[at:end])
        stop = text[end : end + 2]
        if stop.startswith('"'):
            return "".join(parts), end + 1
        if stop in ("", "\\"):
            raise JSONDecodeError("Unterminated string starting at", text, start - 1)
        if stop[0] != "\\":
            raise JSONDecodeError("Invalid control character at", text, end)
        if stop[1] in _ESCAPES:
            parts.append(_ESCAPES[stop[1]])
            at = end + 2
        elif stop[1] == "u":
            code, at = _code_unit(text, end + 1), end + 6
            if code >> 10 == 0x36 and text.startswith("\\u", at) and (low := _code_unit(text, at + 1)) >> 10 == 0x37:
                code, at = (code - 0xD7C0) << 10 | low & 0x3FF, at + 6
            parts.append(chr(code))
        else:
            raise JSONDecodeError("Invalid \\escape", text, end)


class JSONDecoder:
    def __init__(
        self,
        *,
        object_hook=None,
        parse_float=None,
        parse_int=None,
        parse_constant=None,
        strict=True,
        object_pairs_hook=None,
    ):
        self.object_hook, self.object_pairs_hook, self.strict = object_hook, object_pairs_hook, strict
        self.parse_float = parse_float or float
        self.parse_int = parse_int or int
        self.parse_constant = parse_constant or float

    def decode(self, s):
        value, end = self.raw_decode(s, _skip(s, 0, _BLANK))
        end = _skip(s, end, _BLANK)
        if end < len(s):
            raise JSONDecodeError("Extra data", s, end)
        return value

    def raw_decode(self, s, idx=0):
        """The value that starts at an index, and the index after it."""
        return self._value(s, idx)

    def _value(self, text, at):
        first = text[at : at + 1]
        if first == '"':
            return scanstring(text, at + 1, self.strict)
        if first == "[" or first == "{":
            closer = "]" if first == "[" else "}"
            items, at = [], _skip(text, at + 1, _BLANK)
            more = not text.startswith(closer, at)
            while more:
                if first == "{":
                    key, at = self._key(text, at)
                item, at = self._value(text, at)
                items.append((key, item) if first == "{" else item)
                at = _skip(text, at, _BLANK)
                more = text.startswith(",", at)
                if more:
                    at = _skip(text, at + 1, _BLANK)
                elif not text.startswith(closer, at):
                    raise JSONDecodeError("Expecting ',' delimiter", text, at)
            return items if first == "[" else self._object(items), at + 1
        digits = at + 1 if first == "-" else at
        end = _skip(text, digits, _DIGITS)
        if end > digits:
            return self._number(text, at, digits + 1 if text[digits] == "0" else end)
        for word in (*_WORDS, "NaN", "Infinity", "-Infinity"):
            if text.startswith(word, at):
                return _WORDS[word] if word in _WORDS else self.parse_constant(word), at + len(word)
        raise JSONDecodeError("Expecting value", text, at)

    def _key(self, text, at):
        if not text.startswith('"', at):
            raise JSONDecodeError("Expecting property name enclosed in double quotes", text, at)
        key, at = scanstring(text, at + 1, self.strict)
        at = _skip(text, at, _BLANK)
        if not text.startswith(":", at):
            raise JSONDecodeError("Expecting ':' delimiter", text, at)
        return key, _skip(text, at + 1, _BLANK)

    def _object(self, pairs):
        if self.object_pairs_hook is not None:
            return self.object_pairs_hook(pairs)
        return dict(pairs) if self.object_hook is None else self.object_hook(dict(pairs))

    def _number(self, text, start, whole_end):
        end = whole_end
        if text.startswith(".", end) and (after := _skip(text, end + 1, _DIGITS)) > end + 1:
            end = after
        if text.startswith(("e", "E"), end):
            digits = end + 2 if text.startswith(("+", "-"), end + 1) else end + 1
            if (after := _skip(text, digits, _DIGITS)) > digits:
                end = after
        return (self.parse_int if end == whole_end else self.parse_float)(text[start:end]), end
