import random
import re

def roll(found):
    return str(sum(random.randint(1, int(found[2])) for _ in range(int(found[1] or 1))))

random.seed("goblin")
print(re.sub(r"(\d*)d(\d+)", roll, "hits for 2d6 + d4, then 10d10"))
