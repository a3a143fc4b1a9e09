import random
from copy import copy, deepcopy
from dataclasses import asdict, dataclass
@dataclass
class Spawner:
    roll: object = random.random
    key: object = str.lower
twin = deepcopy(Spawner())
print(twin.roll is random.random, twin.key("A"), asdict(twin)["roll"] is random.random)
log = []
deepcopy({"note": log.append})["note"](1)
copy(log.append)(2)
print(log)
