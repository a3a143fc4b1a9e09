"""Classes that are a fixed set of named values."""

from enum._body import auto, member, nonmember
from enum._checks import CONTINUOUS, NAMED_FLAGS, UNIQUE, EnumCheck, unique, verify
from enum._flags import CONFORM, EJECT, KEEP, STRICT, Flag, FlagBoundary, IntFlag
from enum._kinds import Enum, IntEnum, ReprEnum, StrEnum
from enum._type import EnumType, property

EnumMeta = EnumType

__all__ = [
    "CONFORM",
    "CONTINUOUS",
    "EJECT",
    "KEEP",
    "NAMED_FLAGS",
    "STRICT",
    "UNIQUE",
    "Enum",
    "EnumCheck",
    "EnumMeta",
    "EnumType",
    "Flag",
    "FlagBoundary",
    "IntEnum",
    "IntFlag",
    "ReprEnum",
    "StrEnum",
    "auto",
    "member",
    "nonmember",
    "property",
    "unique",
    "verify",
]
