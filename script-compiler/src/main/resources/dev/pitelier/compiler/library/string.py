"""Character sets, templates and a formatter to subclass."""

from _string import formatter_field_name_split as _split_field
from _string import formatter_parser as _parse_format

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
octdigits = digits[:8]
hexdigits = digits + "abcdefABCDEF"
punctuation = "".join([char for char in map(chr, range(33, 127)) if not char.isalnum()])
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s, sep=None):
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    """A text in which $name and ${name} stand for values."""

    delimiter = "$"

    def __init_subclass__(cls, **options):
        super().__init_subclass__(**options)
        for name in ("pattern", "idpattern", "braceidpattern", "flags"):
            if name in cls.__dict__:
                raise NotImplementedError(f"Template.{name} is not available here; only the delimiter can be changed")

    def __init__(self, template):
        self.template = template

    def _parts(self):
        """Yields (text, name, position). The name is None for plain text, and empty for a bad placeholder."""
        text, at = self.template, 0
        while (mark := text.find(self.delimiter, at)) >= 0:
            yield text[at:mark], None, at
            after = mark + len(self.delimiter)
            if text.startswith(self.delimiter, after):
                yield self.delimiter, None, mark
                at = after + len(self.delimiter)
                continue
            braced = text.startswith("{", after)
            end = after + braced
            while end < len(text) and (text[end] in ascii_letters or text[end] in "_0123456789"):
                end += 1
            name = text[after + braced : end]
            valid = name.isidentifier() and (not braced or text.startswith("}", end))
            at = end + braced if valid else after
            yield text[mark:at], name if valid else "", at
        yield text[at:], None, at

    def _fill(self, mapping, keywords, strict):
        filled = []
        for text, name, position in self._parts():
            if name == "" and strict:
                lines = self.template[:position].splitlines()
                raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
            try:
                filled.append(str(keywords[name] if name in keywords else mapping[name]) if name else text)
            except KeyError:
                if strict:
                    raise
                filled.append(text)
        return "".join(filled)

    def substitute(self, mapping=None, /, **keywords):
        return self._fill({} if mapping is None else mapping, keywords, strict=True)

    def safe_substitute(self, mapping=None, /, **keywords):
        return self._fill({} if mapping is None else mapping, keywords, strict=False)

    def is_valid(self):
        return all(name != "" for _, name, _ in self._parts())

    def get_identifiers(self):
        return list({name: None for _, name, _ in self._parts() if name})


class Formatter:
    """What str.format does, in steps that a subclass can replace."""

    def format(self, format_string, /, *args, **kwargs):
        return self.vformat(format_string, args, kwargs)

    def vformat(self, format_string, args, kwargs):
        used, automatic, manual = set(), [], []

        def expand(template, depth):
            if depth > 2:
                raise ValueError("Max string recursion exceeded")
            text = ""
            for literal, field, spec, conversion in self.parse(template):
                text += literal
                if field is None:
                    continue
                if field == "":
                    field = str(len(automatic))
                    automatic.append(field)
                elif field.isdigit():
                    manual.append(field)
                if automatic and manual:
                    raise ValueError("cannot switch from manual field specification to automatic field numbering")
                value, key = self.get_field(field, args, kwargs)
                used.add(key)
                text += self.format_field(self.convert_field(value, conversion), expand(spec, depth + 1))
            return text

        result = expand(format_string, 0)
        self.check_unused_args(used, args, kwargs)
        return result

    def parse(self, format_string):
        return _parse_format(format_string)

    def get_field(self, field_name, args, kwargs):
        key, steps = _split_field(field_name)
        value = self.get_value(key, args, kwargs)
        for is_attribute, step in steps:
            value = getattr(value, step) if is_attribute else value[step]
        return value, key

    def get_value(self, key, args, kwargs):
        return (args if isinstance(key, int) else kwargs)[key]

    def check_unused_args(self, used_args, args, kwargs):
        pass

    def convert_field(self, value, conversion):
        if conversion not in (None, "s", "r", "a"):
            raise ValueError(f"Unknown conversion specifier {conversion}")
        return {"s": str, "r": repr, "a": ascii}[conversion](value) if conversion else value

    def format_field(self, value, format_spec):
        return format(value, format_spec)
