import json

from probe import show

for text in (' {"a": [1, -2.5e1, true, null], "a2": {}} ', '"\\u00e9\\ud83d\\ude00\\n\\/"', "-0", "1E400", "NaN", "-Infinity", b'["\xc3\xa9"]', "[1]".encode("utf-16"), '{"k": 1, "k": 2}'):
    show(lambda: json.loads(text))
