"""Wrapping, filling and indenting text."""

__all__ = ["TextWrapper", "dedent", "fill", "indent", "shorten", "wrap"]

_BLANK = "\t\n\v\f\r "


def _shape(char):
    """A letter is `a`, a digit `0`, and punctuation that may end a word `.`."""
    if char.isalnum() or char == "_":
        return "0" if char.isdecimal() else "a"
    return "-" if char == "-" else "." if char in "!\"'&.,?" else "#"


def _break_at_hyphens(word):
    """Cuts after a hyphen that has letters on both sides, and around a dash of two or more hyphens."""
    shape = "".join(map(_shape, word))
    cuts = [0]
    for at in range(1, len(word)):
        if shape[at] != "-" or shape[at - 1] not in "a0.":
            continue
        end = len(word) - len(shape[at:].lstrip("-"))
        if end > at + 1 and shape.startswith(("a", "0"), end):
            cuts += (at, end)
        elif shape.endswith(("aa", "a-a"), 0, at) and shape.startswith(("aa", "a-a"), at + 1):
            cuts.append(at + 1)
    return [word[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _ends_sentence(word):
    bare = word[:-1] if word.endswith(("'", '"')) else word
    return len(bare) > 1 and bare[-1] in ".!?" and "a" <= bare[-2] <= "z"


class TextWrapper:
    def __init__(
        self,
        width=70,
        initial_indent="",
        subsequent_indent="",
        expand_tabs=True,
        replace_whitespace=True,
        fix_sentence_endings=False,
        break_long_words=True,
        drop_whitespace=True,
        break_on_hyphens=True,
        tabsize=8,
        *,
        max_lines=None,
        placeholder=" [...]",
    ):
        self.width, self.max_lines, self.placeholder = width, max_lines, placeholder
        self.initial_indent, self.subsequent_indent = initial_indent, subsequent_indent
        self.expand_tabs, self.tabsize = expand_tabs, tabsize
        self.replace_whitespace, self.drop_whitespace = replace_whitespace, drop_whitespace
        self.break_long_words, self.break_on_hyphens = break_long_words, break_on_hyphens
        self.fix_sentence_endings = fix_sentence_endings

    def _pieces(self, text):
        """The runs of blanks, and the parts of words between which a line may end."""
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        if self.replace_whitespace:
            text = text.translate(dict.fromkeys(map(ord, _BLANK), " "))
        pieces, start = [], 0
        for end in range(1, len(text) + 1):
            if end == len(text) or (text[end] in _BLANK) != (text[start] in _BLANK):
                run, start = text[start:end], end
                if self.fix_sentence_endings and run == " " and pieces and _ends_sentence(pieces[-1]):
                    run = "  "
                pieces += _break_at_hyphens(run) if self.break_on_hyphens and "-" in run else (run,)
        return pieces

    def _take_line(self, waiting, room):
        """Moves as much as fits from the end of `waiting`."""
        line, left = [], room
        while waiting and len(waiting[-1]) <= left:
            line.append(waiting.pop())
            left -= len(line[-1])
        if waiting and len(waiting[-1]) > room:
            word = waiting[-1]
            if self.break_long_words:
                cut = left if room > 0 else 1
                hyphen = word.rfind("-", 0, cut)
                if self.break_on_hyphens and hyphen > 0 and word[:hyphen].strip("-"):
                    cut = hyphen + 1
                line.append(word[:cut])
                waiting[-1] = word[cut:]
            elif not line:
                line.append(waiting.pop())
        if self.drop_whitespace and line and not line[-1].strip():
            line.pop()
        return line

    def _cut_short(self, lines, margin, line):
        """The lines, ending in the placeholder."""
        for kept in range(len(line), 0, -1):
            last = margin + "".join(line[:kept]) + self.placeholder
            if line[kept - 1].strip() and len(last) <= self.width:
                return [*lines, last]
        if lines and len(last := lines[-1].rstrip() + self.placeholder) <= self.width:
            return [*lines[:-1], last]
        return [*lines, margin + self.placeholder.lstrip()]

    def wrap(self, text):
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if self.max_lines is not None:
            margin = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(margin + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        waiting = self._pieces(text)[::-1]
        lines = []
        while waiting:
            margin = self.subsequent_indent if lines else self.initial_indent
            if self.drop_whitespace and lines and not waiting[-1].strip():
                waiting.pop()
            line = self._take_line(waiting, self.width - len(margin))
            if not line:
                continue
            joined = margin + "".join(line)
            finished = not waiting or (self.drop_whitespace and len(waiting) == 1 and not waiting[0].strip())
            at_limit = self.max_lines is not None and len(lines) + 1 >= self.max_lines
            if at_limit and not (finished and len(joined) <= self.width):
                return self._cut_short(lines, margin, line)
            lines.append(joined)
        return lines

    def fill(self, text):
        return "\n".join(self.wrap(text))


def wrap(text, width=70, **options):
    """A paragraph as a list of lines of at most `width` characters."""
    return TextWrapper(width, **options).wrap(text)


def fill(text, width=70, **options):
    return TextWrapper(width, **options).fill(text)


def shorten(text, width, **options):
    return fill(" ".join(text.split()), width, max_lines=1, **options)


def dedent(text):
    """Removes the indentation that all lines share."""
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: -len(line.lstrip(" \t"))] for line in lines if line] or [""]
    first, last = min(margins), max(margins)
    shared = 0
    while shared < len(first) and first[shared] == last[shared]:
        shared += 1
    return "\n".join([line[shared:] for line in lines])


def indent(text, prefix, predicate=None):
    wanted = predicate or str.strip
    return "".join([prefix + line if wanted(line) else line for line in text.splitlines(keepends=True)])
