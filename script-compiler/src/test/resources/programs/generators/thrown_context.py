def plain(): yield
def handling():
    try: raise KeyError("own")
    except KeyError: yield
for make in (plain, handling):
    g = make(); next(g)
    try: raise ValueError("caller's")
    except ValueError:
        try: g.throw(IndexError)
        except IndexError as e: print(repr(e.__context__))
