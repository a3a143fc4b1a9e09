import json
from collections import Counter, namedtuple

Spot = namedtuple("Spot", "x y")
text = json.dumps({"at": Spot(1.5, -2), "bag": Counter(["gem", "key", "gem"]), "name": "Zoë"}, indent=1)
print(text, Spot(*json.loads(text)["at"]))
