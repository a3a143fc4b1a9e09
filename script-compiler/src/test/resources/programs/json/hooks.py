import io
import json

from probe import show

class Encoder(json.JSONEncoder):
    def default(self, o):
        return sorted(o) if isinstance(o, set) else super().default(o)

stream = io.StringIO()
json.dump({"seen": {2, 1}}, stream, cls=Encoder)
stream.seek(0)
show(lambda: json.load(stream, object_pairs_hook=list))
show(lambda: json.loads('{"a": {"b": 1.50}}', object_hook=len, parse_float=str))
show(lambda: json.JSONDecoder().raw_decode("[1] rest"))
