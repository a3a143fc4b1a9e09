import re

TOKEN = re.compile(r"\s*(?:(?P<number>\d+(?:\.\d*)?)|(?P<name>[A-Za-z_]\w*)|(?P<sign>\*\*|[-+*/()=]))")
print([(found.lastgroup, found[found.lastgroup]) for found in TOKEN.finditer("speed = 2.5 * (level_2 ** 3)")])
