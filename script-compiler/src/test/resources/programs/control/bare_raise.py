from probe import show
import sys
def again(): raise
def nested():
    try: raise KeyError("outer")
    except KeyError:
        try: raise ValueError("inner")
        except ValueError: print(repr(sys.exc_info()[1]))
        print(repr(sys.exc_info()[1]))
        again()
def in_finally():
    try: raise KeyError("pending")
    finally: raise
def renamed():
    try: raise KeyError("original")
    except KeyError as e:
        e = ValueError()
        raise
show(again, nested, in_finally, renamed, sys.exc_info)
