from probe import show

def selfish():
    yield 1
    yield 2
    for item in source:
        yield item
source = selfish()
show(lambda: [item for item in source], lambda: list(source))
