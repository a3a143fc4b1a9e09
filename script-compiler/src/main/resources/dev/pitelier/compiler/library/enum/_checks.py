"""Decorators that refuse an enum with repeated or missing values."""

from enum._kinds import StrEnum

__name__ = "enum"


class EnumCheck(StrEnum):
    CONTINUOUS = "no skipped integer values"
    NAMED_FLAGS = "multi-flag aliases may not contain unnamed flags"
    UNIQUE = "one name per value"


CONTINUOUS, NAMED_FLAGS, UNIQUE = EnumCheck


def _refuse_aliases(cls, noun):
    aliases = [f"{name} -> {member.name}" for name, member in cls.__members__.items() if name != member.name]
    if aliases:
        raise ValueError(f"{noun} found in {cls!r}: {', '.join(aliases)}")


def unique(enumeration):
    _refuse_aliases(enumeration, "duplicate values")
    return enumeration


def _refuse_gaps(cls):
    values = {member.value for member in cls}
    between = range(min(values, default=0), max(values, default=0))
    if cls.__noun__ == "flag":
        between = [1 << bit for bit in range(between.start.bit_length(), between.stop.bit_length())]
    missing = [str(value) for value in between if value not in values]
    if missing:
        raise ValueError(f"invalid {cls.__noun__} {cls.__name__!r}: missing values {', '.join(missing)}"[:256])


def _refuse_unnamed_bits(cls):
    named, unnamed, names = sum([member.value for member in cls]), 0, []
    for name, member in cls.__members__.items():
        if member.value > 0 and member.value & ~named:
            unnamed |= member.value & ~named
            names.append(name)
    if names:
        who = f"aliases {', '.join(names[:-1])} and {names[-1]} are" if names[1:] else f"alias {names[0]} is"
        what = "value" if unnamed.bit_count() == 1 else "combined values of"
        raise ValueError(f"invalid Flag {cls.__name__!r}: {who} missing {what} {unnamed:#x}")


class verify:
    def __init__(self, *checks):
        self.checks = checks

    def __call__(self, enumeration):
        if UNIQUE in self.checks:
            _refuse_aliases(enumeration, "aliases")
        if CONTINUOUS in self.checks:
            _refuse_gaps(enumeration)
        if NAMED_FLAGS in self.checks:
            _refuse_unnamed_bits(enumeration)
        return enumeration
