for kind in (KeyError, ZeroDivisionError, RecursionError, UnboundLocalError, ModuleNotFoundError, UnicodeDecodeError, KeyboardInterrupt, TabError, FileNotFoundError):
    print([base.__name__ for base in kind.__mro__])
