# Walks all that attributes lead to. A host object would have no Python class, and would end this with a SystemError.
import builtins, collections, math, random, re, sys, time
def generator(): yield
try: 1 / 0
except ZeroDivisionError as error: caught = error
pending = [builtins, sys, math, time, random.Random(1), re.match("a", "a"), collections.deque(), generator(), caught, memoryview(b"a")]
seen, strangers = {}, []
while pending:
    value = pending.pop()
    if type(value) in seen and not isinstance(value, (type, type(sys))) or id(value) in seen: continue
    seen[type(value)] = seen[id(value)] = value
    if type(value).__mro__[-1] is not object or re.search(r"java|dev\.pitelier|teavm", type(value).__module__ + type(value).__name__):
        strangers.append(value)
    for name in dir(value):
        try: pending.append(getattr(value, name))
        except (AttributeError, ValueError): pass
    if value is object: pending += [cls for cls in object.__subclasses__() if cls.__module__ == "builtins"]
print(len(seen) > 100, strangers)
