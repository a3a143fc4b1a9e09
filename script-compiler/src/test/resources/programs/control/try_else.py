from probe import show
def f(action):
    try: action()
    except (KeyError, IndexError) as e: print("lookup", type(e).__name__)
    except ArithmeticError: print("arithmetic")
    else:
        print("else")
        raise KeyError("from else")
    finally: print("finally")
for action in (lambda: [][0], lambda: 1 / 0, lambda: 0, lambda: int("x")): show(lambda: f(action))
def bad():
    try: 1 / 0
    except 5: pass
def lazy():
    try: 1 / 0
    except ZeroDivisionError: return "first"
    except undefined: pass
show(bad, lazy)
