from . import cats
from .cats import public as number
print("dogs runs", number)
