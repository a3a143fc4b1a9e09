import re

print(len(re.match(r"(?:a|b)*c", "ab" * 5000 + "c")[0]), len(re.findall(r"\w+", "word " * 2000)))
