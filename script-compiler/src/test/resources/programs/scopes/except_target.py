from probe import show
e = "before"
try: 1 / 0
except ZeroDivisionError as e: kept = e
show(lambda: e, lambda: kept)
def f():
    for _ in range(2):
        try: raise ValueError
        except ValueError as err: continue
    return err
def g():
    try: raise ValueError(1)
    except ValueError as err:
        del err
    try: raise ValueError(2)
    except ValueError as err: return err
show(f, g)
