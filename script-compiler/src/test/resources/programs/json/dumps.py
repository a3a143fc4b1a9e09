import json
import math

from probe import show

show(lambda: json.dumps({"a": [1, 2.5, None, True], 3: (), None: {}, 1.5: "é\n\"😀\x7f"}))
show(lambda: json.dumps("é", ensure_ascii=False))
show(lambda: json.dumps([math.inf, math.nan, 10**20, 1e100]))
show(lambda: json.dumps({"b": 1, "a": 2}, sort_keys=True, separators=(",", ":")))
