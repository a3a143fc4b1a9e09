"""Classes whose __init__, __repr__ and comparisons are made from their annotated attributes."""

from dataclasses._classes import dataclass, make_dataclass
from dataclasses._fields import KW_ONLY, MISSING, Field, InitVar, field, fields, is_dataclass
from dataclasses._methods import FrozenInstanceError
from dataclasses._values import asdict, astuple, replace

__all__ = [
    "KW_ONLY",
    "MISSING",
    "Field",
    "FrozenInstanceError",
    "InitVar",
    "asdict",
    "astuple",
    "dataclass",
    "field",
    "fields",
    "is_dataclass",
    "make_dataclass",
    "replace",
]
