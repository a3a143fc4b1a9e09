from probe import show
def load():
    import zoo.cats as cats, zoo.dogs
    from zoo.cats import (public as first, Cat,)
    return lambda: (cats.__name__, zoo.dogs.number, first, Cat.__name__)
print(load()())
show(lambda: zoo)
try: import no_such_module as optional
except ImportError: optional = None
print(optional)
