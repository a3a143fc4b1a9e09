from probe import show

def descend(n):
    mine = [n]
    try:
        if n == 0:
            raise KeyError(0)
        descend(n - 1)
    except KeyError as error:
        if n % 250:
            raise
        print(mine, error)
        raise KeyError(n) from None
    finally:
        assert mine == [n]
show(lambda: descend(600))
