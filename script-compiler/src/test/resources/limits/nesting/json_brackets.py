# ends in: RecursionError
import json
json.loads("[" * 10_000 + "]" * 10_000)
