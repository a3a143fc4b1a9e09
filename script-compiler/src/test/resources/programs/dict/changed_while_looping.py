from probe import show

def loop(change):
    d = {1: 1, 2: 2}
    for key in d:
        change(d, key)
    return d
show(lambda: loop(lambda d, k: d.update({k: 0})), lambda: loop(lambda d, k: d.pop(k)), lambda: loop(lambda d, k: d.update({-k: 0})))
show(lambda: loop(lambda d, k: d.update({k: d.pop(k)})))
