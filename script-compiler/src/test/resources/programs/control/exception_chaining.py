def describe(f):
    try: f()
    except Exception as e: print(repr(e), repr(e.__context__), repr(e.__cause__), e.__suppress_context__)
def implicit():
    try: 1 / 0
    except Exception: raise KeyError(1)
def explicit():
    try: 1 / 0
    except Exception: raise KeyError from ValueError
def hidden():
    try: 1 / 0
    except Exception: raise KeyError from None
def in_finally():
    try: 1 / 0
    finally: [][0]
def afterwards():
    try: 1 / 0
    except Exception: pass
    raise KeyError
def through_call():
    try: raise ValueError
    except ValueError: afterwards()
def wrong(): raise KeyError from 1
for f in (implicit, explicit, hidden, in_finally, afterwards, through_call, wrong): describe(f)
