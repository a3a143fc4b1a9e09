"""A package."""
print("zoo runs", __name__, __package__)
from .cats import Cat
__all__ = ["Cat", "dogs"]
