"""Regular expressions. Matching counts against the loop budget, so a pattern that backtracks for ever is stopped."""

from _regex import Program as _Program

from re._syntax import Parser as _Parser
from re._syntax import error as error
from re._syntax import parse_replacement as _parse_replacement

_FLAG_NAMES = {256: "ASCII", 2: "IGNORECASE", 4: "LOCALE", 32: "UNICODE", 8: "MULTILINE", 16: "DOTALL", 64: "VERBOSE"}
_SPECIAL = {ord(char): "\\" + char for char in "\t\n\v\f\r #$&()*+-.?[\\]^{|}~"}
_MOST_CACHED = 512
_FAR = 2**63 - 1

# The bits of a run's mode, as in RegexMatcher.java.
_ANCHORED, _TO_THE_END, _MUST_ADVANCE = 1, 2, 4

_cache = {}


class RegexFlag(int):
    def __or__(self, other):
        return RegexFlag(int(self) | other)

    def __and__(self, other):
        return RegexFlag(int(self) & other)

    def __xor__(self, other):
        return RegexFlag(int(self) ^ other)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    @property
    def name(self):
        return "|".join([name for bit, name in _FLAG_NAMES.items() if self & bit]) or "NOFLAG"

    @property
    def value(self):
        return int(self)

    def __repr__(self):
        return "re." + self.name.replace("|", "|re.")


NOFLAG = RegexFlag(0)
A = ASCII = RegexFlag(256)
I = IGNORECASE = RegexFlag(2)  # noqa: E741 - the name is public
L = LOCALE = RegexFlag(4)
U = UNICODE = RegexFlag(32)
M = MULTILINE = RegexFlag(8)
S = DOTALL = RegexFlag(16)
X = VERBOSE = RegexFlag(64)


class _Immutable:
    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    __class_getitem__ = classmethod(type(list[int]))


class Match(_Immutable):
    """Where a pattern and its groups matched."""

    def __init__(self, pattern, string, pos, endpos, places):
        self.re = pattern
        self.string = string
        self._pos = pos
        self._endpos = endpos
        # The start and end of each group, then the group that closed last.
        self._places = places

    @property
    def pos(self):
        return min(max(self._pos, 0), len(self.string))

    @property
    def endpos(self):
        return min(max(self._endpos, 0), len(self.string))

    @property
    def lastindex(self):
        return self._places[-1] if self._places[-1] > 0 else None

    @property
    def lastgroup(self):
        return {group: name for name, group in self.re.groupindex.items()}.get(self.lastindex)

    @property
    def regs(self):
        return tuple([self.span(group) for group in range(self.re.groups + 1)])

    def span(self, group=0, /):
        if type(group) is not int:
            group = group.__index__() if hasattr(group, "__index__") else self.re.groupindex.get(group, -1)
        if not 0 <= group <= self.re.groups:
            raise IndexError("no such group")
        return self._places[2 * group : 2 * group + 2]

    def start(self, group=0, /):
        return self.span(group)[0]

    def end(self, group=0, /):
        return self.span(group)[1]

    def _text(self, group, default=None):
        start, end = self.span(group)
        return default if start < 0 else _cut(self.string, start, end)

    def __getitem__(self, group):
        return self._text(group)

    def group(self, first=0, /, *others):
        return tuple([self._text(group) for group in (first, *others)]) if others else self._text(first)

    def groups(self, default=None):
        return tuple([self._text(group, default) for group in range(1, self.re.groups + 1)])

    def groupdict(self, default=None):
        return {name: self._text(group, default) for name, group in self.re.groupindex.items()}

    def expand(self, template):
        return self._fill(_parse_replacement(template, self.re))

    def _fill(self, parts):
        empty = self.re.pattern[:0]
        return empty.join([self._text(part, empty) if type(part) is int else part for part in parts])

    def __repr__(self):
        return f"<re.Match object; span={self.span()}, match={repr(self.group())[:50]}>"


def _cut(string, start, end):
    return string[start:end] if isinstance(string, str) else bytes(string[start:end])


class Pattern(_Immutable):
    """A compiled regular expression."""

    def __init__(self, pattern, flags):
        parser = _Parser(pattern, flags)
        code = parser.program()
        self.pattern = pattern
        self.flags = parser.flags
        self.groups = len(parser.groups) - 1
        self.groupindex = type(type.__dict__)(parser.names)
        self._run = _Program(code, self.groups, parser.registers, parser.is_text).run

    def _first(self, string, pos, endpos, mode):
        places = self._run(string, pos, endpos, mode)
        return places and Match(self, string, pos, endpos, places)

    def _all(self, string, pos, endpos, places, limit=0):
        """The match already found at `places`, then those after it."""
        while places and limit >= 0:
            yield Match(self, string, pos, endpos, places)
            if limit == 1:
                return
            limit = limit and limit - 1
            places = self._run(string, places[1], endpos, _MUST_ADVANCE if places[0] == places[1] else 0)

    def search(self, string, pos=0, endpos=_FAR):
        return self._first(string, pos, endpos, 0)

    def match(self, string, pos=0, endpos=_FAR):
        return self._first(string, pos, endpos, _ANCHORED)

    def fullmatch(self, string, pos=0, endpos=_FAR):
        return self._first(string, pos, endpos, _ANCHORED | _TO_THE_END)

    def finditer(self, string, pos=0, endpos=_FAR):
        return self._all(string, pos, endpos, self._run(string, pos, endpos, 0))

    def findall(self, string, pos=0, endpos=_FAR):
        empty = self.pattern[:0]
        matches = self.finditer(string, pos, endpos)
        if self.groups > 1:
            return [found.groups(empty) for found in matches]
        return [found._text(self.groups, empty) for found in matches]

    def _around(self, string, limit, between):
        """The text between matches, with what `between` gives for each match; and the number of matches."""
        parts, done, count = [], 0, 0
        for found in self._all(string, 0, _FAR, self._run(string, 0, _FAR, 0), limit):
            parts.append(_cut(string, done, found._places[0]))
            parts += between(found)
            done = found._places[1]
            count += 1
        parts.append(_cut(string, done, len(string)))
        return parts, count

    def split(self, string, maxsplit=0):
        return self._around(string, maxsplit, Match.groups)[0]

    def subn(self, repl, string, count=0):
        empty = self.pattern[:0]
        if not (callable(repl) or isinstance(repl, str) or hasattr(repl, "__buffer__")):
            raise TypeError(f"decoding to str: need a bytes-like object, {type(repl).__name__} found")
        template = None if callable(repl) else _parse_replacement(repl, self)

        def replacement(found):
            if template is None:
                text = repl(found)
                return () if text is None else (text,)
            return template if len(template) == 1 else (found._fill(template),)

        parts, count = self._around(string, count, replacement)
        return empty.join(parts), count

    def sub(self, repl, string, count=0):
        return self.subn(repl, string, count)[0]

    def __eq__(self, other):
        if not isinstance(other, Pattern):
            return NotImplemented
        return (self.pattern, self.flags) == (other.pattern, other.flags)

    def __hash__(self):
        return hash((self.pattern, self.flags))

    def __repr__(self):
        names = [f"re.{name}" for bit, name in sorted(_FLAG_NAMES.items()) if self.flags & bit and bit != UNICODE]
        return f"re.compile({repr(self.pattern)[:200]}{', ' if names else ''}{'|'.join(names)})"


def compile(pattern, flags=0):
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    compiled = _cache.get((pattern, flags))
    if compiled is None:
        if not isinstance(pattern, (str, bytes)):
            raise TypeError("first argument must be string or compiled pattern")
        if len(_cache) >= _MOST_CACHED:
            purge()
        compiled = _cache[pattern, flags] = Pattern(pattern, int(flags))
    return compiled


def purge():
    _cache.clear()


def escape(pattern):
    if isinstance(pattern, str):
        return pattern.translate(_SPECIAL)
    return str(pattern, "latin-1").translate(_SPECIAL).encode("latin-1")


def search(pattern, string, flags=0):
    return compile(pattern, flags).search(string)


def match(pattern, string, flags=0):
    return compile(pattern, flags).match(string)


def fullmatch(pattern, string, flags=0):
    return compile(pattern, flags).fullmatch(string)


def finditer(pattern, string, flags=0):
    return compile(pattern, flags).finditer(string)


def findall(pattern, string, flags=0):
    return compile(pattern, flags).findall(string)


def split(pattern, string, maxsplit=0, flags=0):
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern, repl, string, count=0, flags=0):
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern, repl, string, count=0, flags=0):
    return compile(pattern, flags).subn(repl, string, count)
