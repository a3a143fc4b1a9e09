import json

from probe import show

for text in ("", "[1,]", "[1 2]", "{'a': 1}", '{"a" 1}', '{"a": 1,}', '"open', '"\\x"', '"\\u12"', '"a\nb"', "01", "1.", "[\n\n  tru]", "\ufeff1", None):
    show(lambda: json.loads(text))
