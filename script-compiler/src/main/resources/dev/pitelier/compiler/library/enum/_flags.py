"""Enums whose members are bits, and combine."""

from enum._body import auto
from enum._kinds import Enum, ReprEnum, StrEnum

__name__ = "enum"


class FlagBoundary(StrEnum):
    """What becomes of bits that have no name: an error, dropped, a plain int, or kept."""

    STRICT = auto()
    CONFORM = auto()
    EJECT = auto()
    KEEP = auto()


STRICT, CONFORM, EJECT, KEEP = FlagBoundary


def _mask(members):
    bits = 0
    for member in members:
        bits |= member._value_
    return bits


def _binary(value, width):
    return f"0b{int(value < 0)} {value & ((1 << width) - 1):0{width}b}"


def _combining(combine):
    def operator(self, other):
        if isinstance(other, type(self)):
            other = other._value_
        elif self._member_type_ is object or not isinstance(other, self._member_type_):
            return NotImplemented
        return type(self)(combine(self._value_, other))

    return operator


def _name_of_combination(cls, value, unnamed):
    parts = [member for member in cls if member._value_ & value]
    if value & ~unnamed != _mask(parts):
        # Some bits are only named in groups.
        groups = [member for member in cls._member_map_.values() if member._value_ and member not in parts]
        parts += [member for member in groups if member._value_ & value == member._value_]
    unnamed = value & ~_mask(parts)
    names = [member._name_ for member in parts] + [cls._numeric_repr_(unnamed)] * (unnamed != 0)
    return "|".join(names) if parts else None


class Flag(Enum, boundary=STRICT):
    """An enum whose members combine with |, &, ^ and ~."""

    __noun__ = "flag"
    __operators__ = ("__or__", "__and__", "__xor__", "__ror__", "__rand__", "__rxor__", "__invert__")
    _numeric_repr_ = repr

    @staticmethod
    def __lists__(value):
        return isinstance(value, int) and value > 0 and value & (value - 1) == 0

    @staticmethod
    def _generate_next_value_(name, start, count, last_values):
        if count == 0:
            return 1 if start is None else start
        if not isinstance(max(last_values), int):
            raise TypeError(f"invalid flag value {max(last_values)!r}")
        return 1 << max(last_values).bit_length()

    @classmethod
    def _missing_(cls, value):
        if not isinstance(value, int):
            return None
        given, known = value, _mask(cls._member_map_.values())
        limit = 1 << known.bit_length()
        if not -limit <= value < limit or value & (limit - 1) & ~known:
            if cls._boundary_ is STRICT:
                width = max(value.bit_length(), known.bit_length())
                shown = f"\n    given {_binary(value, width)}\n  allowed {_binary(known, width)}"
                raise ValueError(f"{cls!r} invalid value {value!r}{shown}")
            if cls._boundary_ is EJECT:
                return value
            if cls._boundary_ is CONFORM:
                value &= known
            limit = max(limit, 1 << value.bit_length())
        value = int(value + limit if value < 0 else value)
        made = object.__new__(cls) if cls._member_type_ is object else cls._member_type_.__new__(cls, value)
        made._value_, made._name_ = value, _name_of_combination(cls, value, value & ~known)
        made = cls._value2member_map_.setdefault(value, made)
        if given < 0:
            cls._value2member_map_[given] = made
        return made

    def __contains__(self, other):
        if not isinstance(other, type(self)):
            kinds = f"{type(other).__qualname__!r} and {type(self).__qualname__!r}"
            raise TypeError("unsupported operand type(s) for 'in': " + kinds)
        return other._value_ & ~self._value_ == 0

    def __iter__(self):
        return (member for member in type(self) if member._value_ & self._value_)

    def __len__(self):
        return self._value_.bit_count()

    def __bool__(self):
        return bool(self._value_)

    def __repr__(self):
        return f"<{type(self).__name__}: {self._value_!r}>" if self._name_ is None else Enum.__repr__(self)

    def __str__(self):
        return f"{type(self).__name__}({self._value_!r})" if self._name_ is None else Enum.__str__(self)

    __or__ = __ror__ = _combining(lambda a, b: a | b)
    __and__ = __rand__ = _combining(lambda a, b: a & b)
    __xor__ = __rxor__ = _combining(lambda a, b: a ^ b)

    def __invert__(self):
        cls = type(self)
        return cls(~self._value_ if cls._boundary_ in (EJECT, KEEP) else _mask(cls) & ~self._value_)


class IntFlag(int, ReprEnum, Flag, boundary=KEEP):
    """A flag whose members are ints."""
