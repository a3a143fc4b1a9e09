import json

from probe import show

loop = []
loop.append(loop)
show(lambda: json.dumps({1, 2}))
show(lambda: json.dumps({(1, 2): 3}))
show(lambda: json.dumps({(1, 2): 3}, skipkeys=True))
show(lambda: json.dumps(loop))
show(lambda: json.dumps({1}, default=list))
