"""Reads a pattern and makes the program that the native matcher runs. RegexMatcher.java describes the instructions."""

# fmt: off
(CHAR, SET, REPEAT, SPLIT, JUMP, OPEN, CLOSE, LOOP_START, LOOP, ANCHOR, SAME_AS_GROUP, IF_GROUP, MARK, CUT, REWIND,
 BACK, FAIL, DONE) = range(18)
# fmt: on
GREEDY, LAZY, POSSESSIVE = range(3)
TEXT_START, LINE_START, TEXT_END, LAST_LINE_END, LINE_END, WORD_EDGE, NOT_WORD_EDGE = range(7)
SET_NEGATED, SET_ANY_CASE, SET_UNICODE = 1, 2, 4

IGNORECASE, LOCALE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = 2, 4, 8, 16, 32, 64, 256
ALPHABETS = ASCII | LOCALE | UNICODE
FLAG_LETTERS = {"i": IGNORECASE, "L": LOCALE, "m": MULTILINE, "s": DOTALL, "u": UNICODE, "x": VERBOSE, "a": ASCII}

UNBOUNDED = 2**31 - 1
CATEGORIES = {"d": 1, "D": 2, "s": 4, "S": 8, "w": 16, "W": 32}
ANCHORS = {"A": TEXT_START, "Z": TEXT_END, "b": WORD_EDGE, "B": NOT_WORD_EDGE}
CONTROLS = {"a": 7, "b": 8, "f": 12, "n": 10, "r": 13, "t": 9, "v": 11, "\\": 92}
DIGITS = "0123456789"
OCTAL = "01234567"


class error(Exception):
    """A pattern or a replacement is not well formed."""

    __module__ = "re"

    def __init__(self, msg, pattern=None, pos=None):
        self.msg, self.pattern, self.pos = msg, pattern, pos
        self.lineno = self.colno = None
        if pattern is not None and pos is not None:
            lines = as_text(pattern)[:pos].split("\n")
            self.lineno, self.colno = len(lines), len(lines[-1]) + 1
            msg += f" at position {pos}"
            if "\n" in as_text(pattern):
                msg += f" (line {self.lineno}, column {self.colno})"
        super().__init__(msg)


def as_text(source):
    return source if isinstance(source, str) else str(source, "latin-1")


class Reader:
    """A place in a pattern or a replacement."""

    def __init__(self, source):
        self.source = source
        self.text = as_text(source)
        self.at = 0

    def fail(self, message, position):
        last = len(self.text) - 1
        if self.at >= last and (len(self.text) - len(self.text.rstrip("\\"))) % 2:
            message, position = "bad escape (end of pattern)", last
        raise error(message, self.source, position)

    def peek(self):
        return self.text[self.at : self.at + 1]

    def take(self, complaint=None):
        char = self.peek()
        if not char:
            self.fail(complaint or "unexpected end of pattern", self.at)
        self.at += 1
        return char

    def accept(self, expected):
        found = self.text.startswith(expected, self.at)
        if found:
            self.at += len(expected)
        return found

    def take_any(self, allowed, most=UNBOUNDED):
        start = self.at
        while self.at - start < most and self.peek() and self.peek() in allowed:
            self.at += 1
        return self.text[start : self.at]

    def take_escaped(self):
        if not self.peek():
            self.fail("bad escape (end of pattern)", self.at - 1)
        return self.take()

    def take_name(self, closer, allow_number=False):
        start = self.at
        while self.peek() not in ("", closer):
            if self.take() == "\\":
                self.take_escaped()
        name = self.text[start : self.at]
        closed = self.accept(closer)
        if not (name and closed):
            self.fail(f"missing {closer}, unterminated name" if name else "missing group name", start)
        if allow_number and not name.strip(DIGITS):
            return int(name)
        is_text = isinstance(self.source, str)
        if not name.isidentifier() or not (is_text or name.isascii()):
            self.fail(f"bad character in group name {repr(name) if is_text else ascii(name)}", start)
        return name

    def octal(self, start):
        """The octal escape whose backslash is at `start`."""
        self.at = start + 1
        digits = self.take_any(OCTAL, 3)
        if int(digits, 8) > 255:
            self.fail(f"octal escape value \\{digits} outside of range 0-0o377", start)
        return int(digits, 8)

    def group_number(self, start):
        """The group that the digits after the backslash at `start` refer to, or None if they are octal."""
        digits = self.text[start + 1 : start + 4]
        if digits[0] == "0" or (len(digits) == 3 and not digits.strip(OCTAL)):
            return None
        self.at = start + 1
        return int(self.take_any(DIGITS, 2))


class Piece:
    """A part of a program, with the fewest and the most characters that it can match."""

    def __init__(self, code, shortest=0, longest=0, kind="group"):
        self.code, self.shortest, self.longest, self.kind = code, shortest, longest, kind


def either(first, second, test=(SPLIT,)):
    code = [*test, len(first.code) + 2, *first.code, JUMP, len(second.code), *second.code]
    return Piece(code, min(first.shortest, second.shortest), max(first.longest, second.longest))


class Parser(Reader):
    def __init__(self, source, flags):
        super().__init__(source)
        self.flags = flags
        self.is_text = isinstance(source, str)
        self.groups = [None]
        self.names = {}
        self.registers = 0
        self.tested_groups = []

    def program(self):
        whole = self.alternatives(outermost=True)
        if self.peek():
            self.fail("unbalanced parenthesis", self.at)
        for group, position in self.tested_groups:
            if group >= len(self.groups):
                self.fail(f"invalid group reference {group}", position)
        self.settle_alphabet()
        return [*whole.code, DONE]

    def settle_alphabet(self):
        if self.flags & (LOCALE if self.is_text else UNICODE):
            wrong = "LOCALE flag with a str" if self.is_text else "UNICODE flag with a bytes"
            raise ValueError(f"cannot use {wrong} pattern")
        if self.flags & ASCII and self.flags & (UNICODE | LOCALE):
            raise ValueError(f"ASCII and {'UNICODE' if self.is_text else 'LOCALE'} flags are incompatible")
        if self.is_text and not self.flags & ASCII:
            self.flags |= UNICODE

    def options(self):
        unicode = SET_UNICODE if self.is_text and not self.flags & ASCII else 0
        return unicode | (SET_ANY_CASE if self.flags & IGNORECASE else 0)

    def new_registers(self):
        self.registers += 2
        return self.registers - 2

    def alternatives(self, outermost=False):
        choices = [self.sequence(outermost)]
        while self.accept("|"):
            choices.append(self.sequence())
        # Joining in pairs keeps a pattern of many words from taking quadratic time.
        while len(choices) > 1:
            pairs = [choices[at : at + 2] for at in range(0, len(choices), 2)]
            choices = [either(*pair) if len(pair) == 2 else pair[0] for pair in pairs]
        return choices[0]

    def sequence(self, leading=False):
        pieces = []
        while self.peek() not in ("", "|", ")"):
            start = self.at
            char = self.take()
            if self.flags & VERBOSE and char in " \t\n\r\v\f#":
                while char == "#" and self.peek() and self.take() != "\n":
                    pass
            elif char in "*+?{" and (counts := self.counts(char)):
                if not pieces or pieces[-1].kind == "anchor":
                    self.fail("nothing to repeat", start)
                if pieces[-1].kind == "repeat":
                    self.fail("multiple repeat", start)
                pieces[-1] = self.repeated(pieces[-1], *counts)
            elif char != "(":
                pieces.append(self.atom(char, start))
            elif group := self.group(start, leading and not pieces):
                pieces.append(group)
        joined = Piece([], kind="single" if len(pieces) == 1 and pieces[0].kind == "single" else "group")
        for piece in pieces:
            joined.code += piece.code
            joined.shortest += piece.shortest
            joined.longest += piece.longest
        return joined

    def counts(self, char):
        if char != "{":
            return int(char == "+"), 1 if char == "?" else UNBOUNDED
        start = self.at
        fewest = self.take_any(DIGITS)
        most = self.take_any(DIGITS) if self.accept(",") else fewest
        if self.at == start or not self.accept("}"):
            self.at = start
            return None
        fewest, most = int(fewest or 0), int(most or UNBOUNDED)
        if max(fewest, most) >= 2**32 - 1:
            raise OverflowError("the repetition number is too large")
        fewest, most = min(fewest, UNBOUNDED), min(most, UNBOUNDED)
        if fewest > most:
            self.fail("min repeat greater than max repeat", start)
        return fewest, most

    def repeated(self, body, fewest, most):
        manner = LAZY if self.accept("?") else POSSESSIVE if self.accept("+") else GREEDY
        if body.kind == "single":
            code = [REPEAT, fewest, most, manner, len(body.code), *body.code]
        else:
            counter = self.new_registers()
            size = len(body.code) + 2
            code = [LOOP_START, counter, LOOP, counter, fewest, most, manner, size, *body.code, JUMP, -size - 6]
            if manner == POSSESSIVE:
                code = self.atomic(code)
        return Piece(code, body.shortest * fewest, body.longest * most, "repeat")

    def atomic(self, code):
        mark = self.new_registers()
        return [MARK, mark, *code, CUT, mark]

    def atom(self, char, start):
        if char == "[":
            return self.bracket(start)
        if char == ".":
            return self.members(SET_NEGATED, 0, [] if self.flags & DOTALL else [10, 10])
        if char == "^":
            return self.anchor(LINE_START if self.flags & MULTILINE else TEXT_START)
        if char == "$":
            return self.anchor(LINE_END if self.flags & MULTILINE else LAST_LINE_END)
        if char != "\\":
            return self.literal(ord(char))
        char = self.take_escaped()
        if char in ANCHORS:
            return self.anchor(ANCHORS[char])
        if char in CATEGORIES:
            return self.members(0, CATEGORIES[char], [])
        if char in DIGITS and (group := self.group_number(start)):
            if group >= len(self.groups):
                self.fail(f"invalid group reference {group}", start + 1)
            return self.same_as(group, start)
        return self.literal(self.escaped_character(char, start))

    def anchor(self, place):
        return Piece([ANCHOR, place, self.options()], kind="anchor")

    def literal(self, code):
        return self.members(0, 0, [code, code]) if self.flags & IGNORECASE else Piece([CHAR, code], 1, 1, "single")

    def members(self, negated, categories, ranges):
        if self.options() == SET_UNICODE | SET_ANY_CASE:
            # The matcher tries a character's usual two cases, which misses rare third forms such as the Kelvin sign.
            for code in [low for low, high in zip(ranges[::2], ranges[1::2], strict=True) if 127 < low == high]:
                upper = chr(code).upper()
                ranges = ranges + 2 * [ord((upper if len(upper) == 1 else chr(code)).lower()[0])]
        return Piece([SET, negated | self.options(), categories, len(ranges), *ranges], 1, 1, "single")

    def same_as(self, group, position):
        known = self.groups[group]
        if known is None:
            self.fail("cannot refer to an open group", position)
        return Piece([SAME_AS_GROUP, group, self.options()], known.shortest, known.longest)

    def escaped_character(self, char, start):
        if char in CONTROLS:
            return CONTROLS[char]
        if char in OCTAL:
            return self.octal(start)
        if char == "x" or (char in "uU" and self.is_text):
            size = {"x": 2, "u": 4, "U": 8}[char]
            digits = self.take_any(DIGITS + "abcdefABCDEF", size)
            if len(digits) < size:
                self.fail(f"incomplete escape \\{char}{digits}", start)
            if int(digits, 16) < 0x110000:
                return int(digits, 16)
        elif char == "N" and self.is_text:
            self.fail("character names are not available here: write the character, or its \\u escape", start)
        elif not (char.isascii() and char.isalnum()):
            return ord(char)
        return self.fail(f"bad escape {self.text[start : self.at]}", start)

    def bracket(self, start):
        negated = SET_NEGATED if self.accept("^") else 0
        first = self.at
        categories, ranges = 0, []
        while self.at == first or not self.accept("]"):
            item = self.at
            low = high = self.bracket_item(start)
            if not self.text.startswith("-]", self.at) and self.accept("-"):
                high = self.bracket_item(start)
                if isinstance(low, str) or isinstance(high, str) or high < low:
                    self.fail(f"bad character range {self.text[item : self.at]}", item)
            if isinstance(low, str):
                categories |= CATEGORIES[low]
            else:
                ranges += (low, high)
        return self.members(negated, categories, ranges)

    def bracket_item(self, start):
        """A code point, or the letter of a category."""
        if not self.peek():
            self.fail("unterminated character set", start)
        if not self.accept("\\"):
            return ord(self.take())
        char = self.take_escaped()
        return char if char in CATEGORIES else self.escaped_character(char, self.at - 2)

    def close(self, start):
        if not self.accept(")"):
            self.fail("missing ), unterminated subpattern", start)

    def enclosed(self, start):
        body = self.alternatives()
        self.close(start)
        return body

    def group(self, start, leading):
        """What follows an opening parenthesis. None for a comment and for the pattern's flags."""
        if not self.accept("?"):
            return self.capture(start)
        if self.accept("P<"):
            name = self.take_name(">")
            if name in self.names:
                clash = f"{name!r} as group {len(self.groups)}; was group {self.names[name]}"
                self.fail("redefinition of group name " + clash, start + 4)
            self.names[name] = len(self.groups)
            return self.capture(start)
        if self.accept("P="):
            return self.same_as(self.named(self.take_name(")"), start + 4), start + 4)
        for opener in ("=", "!", "<=", "<!"):
            if self.accept(opener):
                return self.look_around(self.enclosed(start), opener)
        char = self.take()
        if char in ":>":
            body = self.enclosed(start)
            return body if char == ":" else Piece(self.atomic(body.code), body.shortest, body.longest)
        if char == "#":
            self.at = self.text.find(")", self.at) + 1
            return None if self.at else self.fail("missing ), unterminated comment", start)
        if char == "(":
            return self.conditional(start)
        if char == "-" or char in FLAG_LETTERS:
            self.at -= 1
            return self.flagged(start, leading)
        if char in "P<":
            char = self.take()
        if char == "\\":
            self.take_escaped()
        return self.fail(f"unknown extension {self.text[start + 1 : self.at]}", start + 1)

    def named(self, name, position):
        if name not in self.names:
            self.fail(f"unknown group name {name!r}", position)
        return self.names[name]

    def capture(self, start):
        group = len(self.groups)
        self.groups.append(None)
        body = self.groups[group] = self.enclosed(start)
        return Piece([OPEN, group, *body.code, CLOSE, group], body.shortest, body.longest)

    def look_around(self, body, opener):
        code = body.code
        if opener[0] == "<":
            if body.shortest != body.longest:
                raise error("look-behind requires fixed-width pattern")
            code = [BACK, min(body.shortest, UNBOUNDED), *code]
        mark = self.new_registers()
        if opener[-1] == "=":
            return Piece([MARK, mark, *code, CUT, mark, REWIND, mark])
        return Piece([MARK, mark, SPLIT, len(code) + 3, *code, CUT, mark, FAIL])

    def conditional(self, start):
        group = self.take_name(")", allow_number=True)
        if group == 0:
            self.fail("bad group number", start + 3)
        if isinstance(group, str):
            group = self.named(group, start + 3)
        self.tested_groups.append((group, start + 3))
        then = self.sequence()
        otherwise = self.sequence() if self.accept("|") else Piece([])
        if self.peek() == "|":
            self.fail("conditional backref with more than two branches", self.at)
        self.close(start)
        return either(then, otherwise, (IF_GROUP, group))

    def flag_letters(self, closers, complaint):
        letters = self.take_any(FLAG_LETTERS)
        if not self.peek() or self.peek() not in closers:
            self.fail("unknown flag" if self.peek().isalpha() else complaint, self.at)
        return sum({FLAG_LETTERS[letter] for letter in letters})

    def flagged(self, start, leading):
        added, removed = self.flag_letters("-:)", "missing -, : or )"), 0
        if added & (LOCALE if self.is_text else UNICODE):
            wrong = "'L' flag with a str" if self.is_text else "'u' flag with a bytes"
            self.fail(f"bad inline flags: cannot use {wrong} pattern", self.at)
        if (added & ALPHABETS).bit_count() > 1:
            self.fail("bad inline flags: flags 'a', 'u' and 'L' are incompatible", self.at)
        if self.accept(")"):
            if not leading:
                self.fail("global flags not at the start of the expression", start)
            self.flags |= added
            return None
        if self.accept("-"):
            if not self.peek().isalpha():
                self.fail("missing flag", self.at)
            first = self.at
            self.take_any("imsx")
            if self.peek() and self.take() in "auL":
                self.fail("bad inline flags: cannot turn off flags 'a', 'u' and 'L'", self.at)
            self.at = first
            removed = self.flag_letters(":", "missing :")
            if removed & added:
                self.fail("bad inline flags: flag turned on and off", self.at)
        self.take()
        outer = self.flags
        self.flags = outer & ~(removed | (ALPHABETS if added & ALPHABETS else 0)) | added
        body = self.enclosed(start)
        self.flags = outer
        return body


def parse_replacement(template, pattern):
    """A replacement as a list of literal pieces and group numbers."""
    reader = Reader(template)
    parts = []
    while (start := reader.text.find("\\", reader.at)) >= 0:
        parts.append(reader.text[reader.at : start])
        reader.at = start + 1
        parts.append(_replacement_escape(reader, start, pattern))
    parts.append(reader.text[reader.at :])
    if isinstance(template, str):
        return parts
    return [part.encode("latin-1") if isinstance(part, str) else part for part in parts]


def _replacement_escape(reader, start, pattern):
    char = reader.take_escaped()
    if char in CONTROLS:
        return chr(CONTROLS[char])
    if char == "g":
        if not reader.accept("<"):
            reader.fail("missing <", reader.at)
        group, position = reader.take_name(">", allow_number=True), start + 3
        if isinstance(group, str):
            if group not in pattern.groupindex:
                raise IndexError(f"unknown group name {group!r}")
            return pattern.groupindex[group]
    elif char in DIGITS:
        group, position = reader.group_number(start), start + 1
        if group is None:
            return chr(reader.octal(start))
    elif char.isascii() and char.isalpha():
        reader.fail(f"bad escape \\{char}", start)
    else:
        return "\\" + char
    if group > pattern.groups:
        reader.fail(f"invalid group reference {group}", position)
    return group
