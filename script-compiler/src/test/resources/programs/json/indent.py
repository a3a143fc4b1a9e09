import json

for indent in (2, 0, "\t"):
    print(json.dumps({"list": [1, [], {"k": {}}], "text": "x"}, indent=indent))
