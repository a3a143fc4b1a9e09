import string

class Lenient(string.Formatter):
    def get_value(self, key, args, kwargs):
        return kwargs.get(key, "?") if isinstance(key, str) else args[key]

print(Lenient().format("{0[1]!r:>{width}} {missing}", "ab", width=5), list(Lenient().parse("a{{b{0!r:x}c{}")))
