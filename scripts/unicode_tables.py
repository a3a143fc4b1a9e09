"""Writes UnicodeData.java from the character database of the Python that runs this, which must be 3.12.

Usage: python3.12 scripts/unicode_tables.py
"""

import sys
import unicodedata
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path

TARGET = Path(__file__).parent.parent / "script-vm/src/main/java/dev/pitelier/vm/unicode/UnicodeData.java"
CHARACTERS = [chr(code) for code in range(sys.maxunicode + 1)]
LINE = 100


def is_case_ignorable(char: str) -> bool:
    """Python shows this property only in how it chooses the final sigma."""
    return f"A{char}\u03a3".lower()[-1] == "\u03c2" and f"{char}\u03a3".lower()[-1] == "\u03c3"


# In the order of the bits in Unicode.java.
PROPERTIES: list[Callable[[str], bool]] = [
    str.isalpha,
    str.isdecimal,
    str.isdigit,
    str.isnumeric,
    str.isspace,
    str.isprintable,
    str.islower,
    str.isupper,
    lambda char: char.istitle() and not char.isupper(),
    is_case_ignorable,
    str.isidentifier,
    lambda char: f"a{char}".isidentifier(),
]


def encode(numbers: Iterable[int]) -> str:
    """Base 26, most significant digit first. A number's last digit is a small letter, the others capitals."""
    text = ""
    for number in numbers:
        digits = chr(ord("a") + number % 26)
        while number := number // 26:
            digits = chr(ord("A") + number % 26) + digits
        text += digits
    return text


def case_changes(convert: Callable[[str], str], usual: Callable[[str], str]) -> list[int]:
    """For each character that differs from `usual`: its distance from the last, a length, and zigzag offsets."""
    numbers: list[int] = []
    last = 0
    for code, char in enumerate(CHARACTERS):
        if convert(char) != usual(char):
            offsets = [ord(part) - code for part in convert(char)]
            numbers += [code - last, len(offsets), *[2 * n if n >= 0 else -2 * n - 1 for n in offsets]]
            last = code
    return numbers


def main() -> None:
    flags = [sum(test(char) << bit for bit, test in enumerate(PROPERTIES)) for char in CHARACTERS]
    kinds = list(dict.fromkeys(flags))
    tables = {
        "KINDS": kinds,
        "RUNS": [number for kind, run in groupby(flags) for number in (kinds.index(kind), len(list(run)))],
        "LOWER": case_changes(str.lower, str),
        "UPPER": case_changes(str.upper, str),
        "TITLE": case_changes(str.title, str.upper),
        "FOLDED": case_changes(str.casefold, str.lower),
    }
    lines = [
        "package dev.pitelier.vm.unicode;",
        "",
        f"/** From the Unicode Character Database {unicodedata.unidata_version}. "
        "Written by scripts/unicode_tables.py, which gives the layout. */",
        "final class UnicodeData {",
    ]
    for name, numbers in tables.items():
        text = encode(numbers)
        lines.append(f'    static final String {name} = ""')
        lines += [f'            + "{text[at : at + LINE]}"' for at in range(0, len(text), LINE)]
        lines[-1] += ";"
    TARGET.write_text("\n".join([*lines, "", "    private UnicodeData() {}", "}", ""]))


if __name__ == "__main__":
    main()
