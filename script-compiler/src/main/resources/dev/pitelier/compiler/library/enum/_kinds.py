"""Enum, and the enums whose members are also ints or strs."""

from enum._type import EnumType, property

__name__ = "enum"


class Enum(metaclass=EnumType):
    """Inherit from this, and each attribute that the class body assigns becomes a member."""

    # What the metaclass needs to know of each kind. Any other style of name could clash with a member's.
    __noun__ = "enum"
    __operators__ = ()

    @staticmethod
    def __lists__(value):
        return True

    def __new__(cls, value):
        if type(value) is cls:
            return value
        found = cls._find_(value)
        if found is None:
            found = cls._missing_(value)
        if found is None:
            raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
        if not isinstance(found, cls) and not (cls.__noun__ == "flag" and isinstance(found, int)):
            raise TypeError(f"error in {cls.__name__}._missing_: returned {found!r} instead of None or a valid member")
        return found

    def __init__(self, *args, **kwds):
        pass

    @staticmethod
    def _generate_next_value_(name, start, count, last_values):
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value):
        return None

    @property
    def name(self):
        return self._name_

    @property
    def value(self):
        return self._value_

    def __repr__(self):
        value = self._value_
        shown = self._value_repr_(value) if isinstance(value, self._member_type_) else repr(value)
        return f"<{type(self).__name__}.{self._name_}: {shown}>"

    def __str__(self):
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, format_spec):
        return format(str(self), format_spec)

    def __hash__(self):
        return hash(self._name_)

    def __reduce_ex__(self, protocol):
        return type(self), (self._value_,)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self


class ReprEnum(Enum):
    """An enum whose members print as their values do, and only have the enum's repr."""


class IntEnum(int, ReprEnum):
    """An enum whose members are ints."""


class StrEnum(str, ReprEnum):
    """An enum whose members are strs."""

    def __new__(cls, *values):
        if len(values) == 1 and not isinstance(values[0], str):
            raise TypeError(f"{values[0]!r} is not a string")
        made = str.__new__(cls, *values)
        made._value_ = str(*values)
        return made

    @staticmethod
    def _generate_next_value_(name, start, count, last_values):
        return name.lower()
