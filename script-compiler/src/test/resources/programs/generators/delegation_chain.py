def leaf():
    try:
        got = yield "leaf"
        yield got
    except KeyError:
        yield "caught"
    return "result"
def middle():
    print((yield from leaf()))
    print((yield from [1, 2]))
    return 7
def top():
    x = yield from middle()
    yield x
it = top()
print(next(it), it.send("sent"), it.throw(KeyError), list(it))
def walk(tree):
    for node in tree:
        if isinstance(node, list): yield from walk(node)
        else: yield node
print(list(walk([1, [2, [3, []], 4]])))
