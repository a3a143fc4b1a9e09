import sys, types
import lazy_attributes
from lazy_attributes import answer
print(answer, hasattr(lazy_attributes, "other"), __name__, sys.modules["lazy_attributes"] is lazy_attributes)
made = sys.modules["made"] = types.ModuleType("made", "Its text.")
made.value = 1
from made import value
print(value, made.__name__, made.__doc__, __import__("math").__name__, __import__("zoo.cats").__name__)
