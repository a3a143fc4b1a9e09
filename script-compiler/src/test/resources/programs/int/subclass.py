class Level(int):
    def __str__(self):
        return "level"

level = Level("12")
print(level, repr(level), f"{level} {level:d} {level!r}", "%s %d" % (level, level), type(level + 1), level.bit_length())
print(type(Level.from_bytes(b"a")), type(round(level)), type(int(level)), hex(level))
